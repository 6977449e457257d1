"""Read a model file as it is, or say what is wrong with it."""

from pathlib import Path

import onnx
import onnx.parser
from google.protobuf.message import DecodeError  # type: ignore[import-untyped]

from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower._loading.weights import anchor_external_data

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


def read_model(path: Path) -> onnx.ModelProto:
    """Parse an .onnx or .onnxtxt file. Large external tensors are checked but stay on disk."""
    with blaming(path):
        data = read_content(path)
        model = _parse_text(data) if path.suffix.lower() == ".onnxtxt" else _parse_binary(data)
        anchor_external_data(model, path)
        return model


def read_content(path: Path) -> bytes:
    """The bytes of a protobuf file, which must be more than a placeholder."""
    if path.stat().st_size > onnx.checker.MAXIMUM_PROTOBUF:
        raise InvalidModel("the file is past protobuf's limit of 2 GiB: use external data")
    data = path.read_bytes()
    if not data:
        raise InvalidModel("the file is empty")
    if data.startswith(_LFS_POINTER):
        raise InvalidModel("the file is a Git LFS pointer: fetch its content with `git lfs pull`")
    return data


def _parse_binary(data: bytes) -> onnx.ModelProto:
    try:
        model: onnx.ModelProto = onnx.ModelProto.FromString(data)
    except DecodeError as error:
        raise InvalidModel("the file is truncated or not an ONNX model") from error
    if not model.HasField("graph") or not model.opset_import:
        raise InvalidModel("the file is truncated or not an ONNX model: no graph or no opset")
    return model


def _parse_text(data: bytes) -> onnx.ModelProto:
    try:
        return onnx.parser.parse_model(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InvalidModel(f"the file is not UTF-8 text: {error}") from error
    except (onnx.parser.ParseError, ValueError, IndexError, RuntimeError) as error:
        # The parser reports its errors as bytes.
        parts = (p.decode(errors="replace") if isinstance(p, bytes) else str(p) for p in error.args)
        raise InvalidModel(f"not a model in ONNX's text syntax: {' '.join(parts)}") from error
