"""Put a finished folder where the user asked for it, whole or not at all."""

import errno
import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from onnx_lower.e2e._options import UsageError
from onnx_lower.e2e._run.workspace import MARKER


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Name the user's path in an error, and not the temporary one that was being written."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOTEMPTY, errno.EEXIST):
            cause = "something else was put there during this run; does another run write to it?"
        else:
            cause = error.strerror or str(error)
        raise UsageError(f"{path}: can't be written: {cause}") from error


def is_free(destination: Path) -> bool:
    """Whether publishing to `destination` would cost the user nothing."""
    if not destination.is_dir():
        return not os.path.lexists(destination)
    return (destination / MARKER).exists() or not any(destination.iterdir())


def publish(source: Path, destination: Path) -> None:
    """Move a folder into place, also from another file system. It replaces a marked one."""
    if (source / MARKER).exists():
        (source / MARKER).write_bytes(b"\n".join(sorted(map(os.fsencode, _names(source)))))
    with writing(destination):
        target = destination.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as staging:
            new, old = Path(staging, "new"), Path(staging, "old")
            _move(source, new)
            with _one_run_at_a_time(target.parent):
                _swap(new, target, old)


@contextmanager
def _one_run_at_a_time(folder: Path) -> Iterator[None]:
    """A swap takes several steps, and a second run between them would lose the user's additions."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _swap(new: Path, target: Path, old: Path) -> None:
    if (target / MARKER).exists():
        target.rename(old)
    try:
        new.replace(target)
    except BaseException:
        if old.exists() and not target.exists():
            old.rename(target)
        raise
    finally:
        if old.exists():
            _keep_additions(old, target)


def _move(source: Path, target: Path) -> None:
    """`shutil.move` would turn a full disk into a list of texts about temporary paths."""
    target.mkdir()
    for entry in source.iterdir():
        (_move if entry.is_dir() else shutil.move)(entry, target / entry.name)


def _keep_additions(old: Path, target: Path) -> None:
    """Carry over what the user put into an earlier run's folder. An empty marker lists nothing."""
    if listed := os.fsdecode((old / MARKER).read_bytes()).splitlines():
        for name in _names(old) - {*listed} - _names(target):
            (old / name).rename(target / name)


def _names(folder: Path) -> set[str]:
    return {entry.name for entry in folder.iterdir()}
