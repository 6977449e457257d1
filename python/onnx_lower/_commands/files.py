"""Writes a file whole or not at all, and a report only in place of a report."""

import errno
import mmap
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


def write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # Such as /dev/null, which must stay what it is.
        path.write_bytes(data)
        return
    target = path.resolve()
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".onnx-lower-") as folder:
        draft = Path(folder, target.name)
        draft.write_bytes(data)
        draft.replace(target)


class ReportFile(NamedTuple):
    path: Path
    marks: Sequence[bytes]
    """Regular expressions, which all match an earlier report of this kind."""

    def check(self) -> None:
        if self.path.is_dir():
            raise _refusal(self.path, "is a folder, but a report is a file")
        if self.path.is_file() and self.path.stat().st_size:
            with self.path.open("rb") as file:
                content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            if not all(re.search(mark, content) for mark in self.marks):
                raise _refusal(self.path, "is no report of this kind, so it is not replaced")

    def write(self, data: bytes) -> None:
        self.check()
        write_whole(self.path, data)


def check_reports(reports: Sequence[ReportFile], folders: Sequence[Path] = ()) -> None:
    """Raises `OSError` if a report would take the place of a user's file or of another output."""
    files = [each.path for each in reports if each.path.is_file() or not each.path.exists()]
    places = [path.resolve() for path in (*files, *folders)]
    for report in reports:
        report.check()
    for path in files:
        if sum(place.is_relative_to(path.resolve()) for place in places) > 1:
            raise _refusal(path, "two outputs can't share a path")


def _refusal(path: Path, reason: str) -> OSError:
    return OSError(errno.EINVAL, reason, str(path))
