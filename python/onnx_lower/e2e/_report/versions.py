"""The version of the harness's file formats, and those of the tools that a run used."""

import platform
import re
from importlib import metadata
from pathlib import Path

FORMAT_VERSION = 1
_TOOLS = (
    "onnx-lower",
    "torch-mlir",
    "iree-base-compiler",
    "iree-base-runtime",
    "onnx",
    "onnxruntime",
    "numpy",
)


def check_format_version(version: object) -> None:
    """Raises `ValueError` unless this release reads files of that `format_version`."""
    if version is None:
        raise ValueError(f"format_version is missing; it must be {FORMAT_VERSION}")
    if isinstance(version, str):
        raise ValueError(
            f"format_version must be the number {FORMAT_VERSION}, not the text {version!r}: "
            "remove the quotes"
        )
    if version != FORMAT_VERSION:
        raise ValueError(f"format_version must be {FORMAT_VERSION}, not {version}")


def tool_versions() -> dict[str, str]:
    installed = {
        name: each.version for name in _TOOLS for each in metadata.distributions(name=name)
    }
    return {"python": platform.python_version(), **installed}


def describe_cpu() -> dict[str, str]:
    """Of this machine. On Linux, `platform.processor` names no model."""
    listing = Path("/proc/cpuinfo")
    text = listing.read_text(errors="replace") if listing.exists() else ""
    model = re.search(r"^model name\s*: (.*)", text, re.MULTILINE)
    return {"machine": platform.machine(), "model": model[1] if model else platform.processor()}
