"""Writes a file whole or not at all."""

import tempfile
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # Such as /dev/null, which must stay what it is.
        path.write_bytes(data)
        return
    target = path.resolve()
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".onnx-lower-") as folder:
        draft = Path(folder, target.name)
        draft.write_bytes(data)
        draft.replace(target)
