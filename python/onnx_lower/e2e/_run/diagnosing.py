"""Turn the errors of patterns and executors into a failure that a user can read."""

import errno
import os
import re
import signal
import textwrap
import traceback
from collections.abc import Mapping
from pathlib import Path

import onnx_lower
import onnx_lower_patterns
from onnx_lower.e2e._results import Failure

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)
_LINES_SHOWN = 12
_LINE_WIDTH = 300
_OPERATOR = re.compile(r'name = "onnx\.([^"]+)"|torch\.operator "onnx\.([^"]+)"')
_LOCATION = re.compile(r'error: (?:loc\()?"((?:[^"\\]|\\.)*)"')
_LOWERING = {"iree": "IREE", "mlir": "torch-mlir"}


def check_room(diagnostics: str) -> None:
    """Raise `OSError` if the compiler failed only because it could not write a file."""
    if diagnostics.partition("\n")[0].endswith(f"died of signal {signal.SIGXFSZ:d}"):
        diagnostics = os.strerror(errno.EFBIG)
    for number in NO_ROOM:
        if re.search(f"{os.strerror(number)}$", diagnostics, re.MULTILINE):
            raise OSError(number, os.strerror(number))


def pattern_failure(error: Exception) -> Failure | None:
    """With the lines of the user's own pattern, if the error passed through one."""
    ours = [Path(package.__path__[0]) for package in (onnx_lower, onnx_lower_patterns)]
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [each for each in frames if not any(map(Path(each.filename).is_relative_to, ours))]
    if not theirs:
        return None
    lines = [*traceback.format_list(theirs), *traceback.format_exception_only(error)]
    return Failure("lower", f"a pattern raised {type(error).__name__}", "".join(lines))


def compile_failure(diagnostics: str, operators: Mapping[str, str], executor: str) -> Failure:
    """`operators` has that of each node that we left, by its name."""
    lines = diagnostics.splitlines() or [""]
    if lines[0].startswith("iree-compile died"):
        return Failure("compile", lines[0], shorten(diagnostics))
    # Warnings and dumps of the IR may come first.
    first = next((index for index, line in enumerate(lines) if "error: " in line), 0)
    detail = shorten("\n".join(lines[first:]))
    error, place = lines[first], _LOCATION.search(lines[first])
    name = _unescape(place[1]) if place else ""
    written = _OPERATOR.search(error)
    if not (operator := _unescape(written[1] or written[2]) if written else operators.get(name)):
        return Failure("compile", _cause(error), detail)
    node = f"{operator} node {name!r}" if name else f"a node of {operator}"
    if "failed to legalize operation 'torch." not in error:
        return Failure("compile", _cause(error), f"{detail}\nIt is at {node}, which isn't ours.")
    lacks = f"{_LOWERING.get(executor, 'the executor')} has no lowering for"
    plain = f"{lacks} this node: {node}, with these types and attributes."
    return Failure("compile", f"{lacks} {operator}", f"{plain}\n{detail}")


def run_failure(message: str) -> Failure:
    status = re.search(r"\b([A-Z]+(?:_[A-Z]+)*); ", message)
    cause = f"runtime error {status[1]}" if status else "runtime error"
    return Failure("run", cause, shorten(message))


def shorten(text: str) -> str:
    lines = text.splitlines()
    shown = [line[:_LINE_WIDTH] for line in lines[:_LINES_SHOWN]]
    if len(lines) > len(shown):
        shown.append(f"... and {len(lines) - len(shown)} more lines")
    return "\n".join(shown)


def _unescape(text: str) -> str:
    """MLIR prints a quote, and each byte outside ASCII, as a backslash and two hex digits."""

    def byte(escape: re.Match[bytes]) -> bytes:
        return bytes.fromhex(escape[1].decode()) if escape[1] else b"\\"

    return re.sub(rb"\\(?:([0-9A-F]{2})|\\)", byte, text.encode()).decode(errors="replace")


def _cause(error: str) -> str:
    """The error without what differs between like failures."""
    message = re.sub(r'^(loc\(.*?\)|".*?"|unknown): ', "", error.partition("error: ")[2] or error)
    message = re.split(r': [%"]', message)[0]  # What follows is the op itself.
    return textwrap.shorten(re.sub(r"(?<!#)\b\d+\b", "N", message), 100, placeholder=" ...")
