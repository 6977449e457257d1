"""Turn the errors of patterns, iree-compile and the runtime into a failure that a user can read."""

import errno
import os
import re
import signal
import textwrap
import traceback
from collections.abc import Collection
from pathlib import Path

import onnx

import onnx_lower
import onnx_lower_patterns
from onnx_lower._loading.graphs import all_nodes
from onnx_lower.e2e._results import Failure

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)
_LINES_SHOWN = 12
_LINE_WIDTH = 300
_ILLEGAL = re.compile(r"failed to legalize operation '.*")
_OPERATOR = re.compile(r'name = "onnx\.([^"]+)"|torch\.operator "onnx\.([^"]+)"')
_LOCATION = re.compile(r'loc\("((?:[^"\\]|\\.)*)"')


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


def compile_failure(diagnostics: str, model: onnx.ModelProto, lowered: Collection[str]) -> Failure:
    """`lowered` names the nodes that our patterns replaced."""
    lines = diagnostics.splitlines() or [""]
    if lines[0].startswith("iree-compile died"):
        return Failure("compile", lines[0], shorten(diagnostics))
    # Warnings and dumps of the IR may come first.
    first = next((index for index, line in enumerate(lines) if "error: " in line), 0)
    detail = shorten("\n".join(lines[first:]))
    if unsupported := _unsupported_node(lines[first], model, lowered):
        operator, name = unsupported
        subject = f"{operator} node {name!r}" if name else f"a node of {operator}"
        plain = f"IREE has no lowering for this node: {subject}, with these types and attributes."
        return Failure("compile", f"IREE has no lowering for {operator}", f"{plain}\n{detail}")
    return Failure("compile", _cause(lines[first]), detail)


def run_failure(message: str) -> Failure:
    status = re.search(r"\b([A-Z]+(?:_[A-Z]+)*); ", message)
    cause = f"runtime error {status[1]}" if status else "runtime error"
    detail = shorten(message)
    if status and status[1] == "INCOMPATIBLE":
        detail += "\nA module for another processor needs --runner or --compile-only."
    return Failure("run", cause, detail)


def shorten(text: str) -> str:
    lines = text.splitlines()
    shown = [line[:_LINE_WIDTH] for line in lines[:_LINES_SHOWN]]
    if len(lines) > len(shown):
        shown.append(f"... and {len(lines) - len(shown)} more lines")
    return "\n".join(shown)


def _unsupported_node(
    error: str, model: onnx.ModelProto, lowered: Collection[str]
) -> tuple[str, str] | None:
    """The operator and name of the node that IREE failed to legalize, unless it is one of ours."""
    if not (illegal := _ILLEGAL.search(error)):
        return None
    location = _LOCATION.search(error, endpos=illegal.start())
    name = _unescape(location[1]) if location else ""
    if operator := _OPERATOR.search(illegal[0]):
        return _unescape(operator[1] or operator[2]), name
    # IREE took the node as far as a torch op, and no further.
    nodes = (node for node in all_nodes(model.graph.node) if node.name == name)
    if name not in lowered and "operation 'torch." in illegal[0] and (node := next(nodes, None)):
        return node.op_type, name
    return None


def _unescape(text: str) -> str:
    """MLIR prints a quote, and each byte outside ASCII, as a backslash and two hex digits."""

    def byte(escape: re.Match[bytes]) -> bytes:
        return bytes.fromhex(escape[1].decode()) if escape[1] else b"\\"

    return re.sub(rb"\\(?:([0-9A-F]{2})|\\)", byte, text.encode()).decode(errors="replace")


def _cause(error: str) -> str:
    """The error without what differs between like failures."""
    message = re.sub(r"^loc\(.*?\): ", "", error.partition("error: ")[2] or error)
    message = re.split(r': [%"]', message)[0]  # What follows is the op itself.
    return textwrap.shorten(re.sub(r"(?<!#)\b\d+\b", "N", message), 100, placeholder=" ...")
