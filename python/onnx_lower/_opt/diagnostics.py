"""Prints errors as mlir-opt does, or matches them against `expected-error` comments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from torch_mlir import ir

_EXPECTATION = re.compile(r"expected-error(-re)? *(?:@([+-]\d+|above|below))? *\{\{(.*)\}\}")


@dataclass(frozen=True)
class Error:
    message: str
    place: str = ""
    """What follows the input's name: a line and column, or another MLIR location."""
    line: int | None = None

    @staticmethod
    def at(location: ir.Location, message: str) -> "Error":
        # A diagnostic's location comes without its subclass.
        inner = ir.Location.from_attr(location.attr, location.context)
        while isinstance(inner, ir.NameLoc):
            inner = inner.child_loc
        if isinstance(inner, ir.FileLineColLoc) and inner.filename == "-":
            return Error(message, f":{inner.start_line}:{inner.start_col}", inner.start_line)
        is_unknown = location == ir.Location.unknown(location.context)
        return Error(message, "" if is_unknown else f": {location}")

    def format(self, input_name: str) -> str:
        return f"{input_name}{self.place}: error: {self.message}"


def unexpected(errors: Sequence[Error], source: str) -> list[Error]:
    """The errors that `source` doesn't announce, and one for each announced in vain."""
    lines = source.split("\n")
    left, missing = list(errors), []
    for number, text in enumerate(lines, start=1):
        if not (comment := _EXPECTATION.search(text)):
            continue
        is_regex, offset, message = comment.groups()
        line = _target_line(lines, number, offset)
        # With -re, the odd pieces are the regular expressions between inner braces.
        pieces = re.split(r"\{\{(.*?)\}\}", message) if is_regex else [message]
        pattern = "".join(p if i % 2 else re.escape(p) for i, p in enumerate(pieces))
        try:
            found = [e for e in left if e.line == line and re.search(pattern, e.message)]
        except re.error as error:
            missing.append(Error(f"invalid regular expression: {error}", f":{number}"))
            continue
        if found:
            left.remove(found[0])
        else:
            missing.append(Error(f'expected error "{message}" was not produced', f":{number}"))
    return [Error(f"unexpected error: {e.message}", e.place) for e in left] + missing


def _target_line(lines: Sequence[str], line: int, offset: str | None) -> int:
    if offset not in ("above", "below"):
        return line + int(offset or 0)
    while 1 <= line <= len(lines) and _EXPECTATION.search(lines[line - 1]):
        line += 1 if offset == "below" else -1
    return line
