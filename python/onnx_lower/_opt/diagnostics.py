"""Prints diagnostics as mlir-opt does, or matches them against `expected-error` comments."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from torch_mlir import ir

from onnx_lower import LoweredNode, Neighbour, Report
from onnx_lower_patterns.ir.node import title

Severity = Literal["error", "warning", "remark", "note"]
_EXPECTATION = re.compile(
    r"expected-(error|warning|remark|note)(-re)? *(?:@([+-]\d+|above|below))? *\{\{(.*)\}\}"
)
# A place in the input, on its own or under names.
_IN_THE_INPUT = re.compile(r'loc\((?:"(?:[^"\\]|\\.)*"\()*"-":(\d+):(\d+)')


@dataclass(frozen=True)
class Diagnostic:
    message: str
    place: str = ""
    """What follows the input's name: a line and column, or another MLIR location."""
    line: int | None = None
    severity: Severity = "error"
    is_optional: bool = False
    """Whether `--verify-diagnostics` takes it without a comment that expects it."""

    @staticmethod
    def at(location: ir.Location, message: str, severity: Severity = "error") -> "Diagnostic":
        text = str(location)  # The same in each build of the bindings.
        if found := _IN_THE_INPUT.match(text):
            return Diagnostic(message, f":{found[1]}:{found[2]}", int(found[1]), severity)
        return Diagnostic(message, "" if text == "loc(unknown)" else f": {text}", None, severity)

    def format(self, input_name: str) -> str:
        return f"{input_name}{self.place}: {self.severity}: {self.message}"


def declined_nodes(report: Report) -> Iterator[Diagnostic]:
    for node in report.declined:
        yield Diagnostic.at(node.location, str(node), "error" if node.is_error else "warning")


def fusion_remarks(report: Report) -> Iterator[Diagnostic]:
    taken = {_identity(each) for node in report.lowered for each in node.fused}
    for node in report.lowered:
        remarks = [f"took in {_title(each)}" for each in node.fused]
        remarks += [f"did not take in {_title(each)}: {each.reason}" for each in node.unfused]
        if not remarks and _identity(node) not in taken:
            remarks = ["took in no neighbour"]
        remarks += [f"got the guard {each.name}: {each.reason}" for each in node.guards]
        for remark in remarks:
            yield Diagnostic.at(node.location, f"{_title(node)} {remark}", "remark")
        if node.schedule:
            yield Diagnostic.at(node.location, f"its schedule is {node.schedule}", "note")
    for left in report.left:
        yield replace(Diagnostic.at(left.location, str(left), "remark"), is_optional=True)


def _identity(node: LoweredNode | Neighbour) -> tuple[str, str]:
    return node.operator, str(node.location)


def _title(node: LoweredNode | Neighbour) -> str:
    return title(node.operator, node.name)


def unexpected(diagnostics: Sequence[Diagnostic], source: str) -> list[Diagnostic]:
    """An error for each diagnostic that `source` doesn't announce, or announces in vain.

    A note needs no announcement, nor does an optional remark.
    """
    lines = source.split("\n")
    left, missing = list(diagnostics), []
    for number, text in enumerate(lines, start=1):
        if not (comment := _EXPECTATION.search(text)):
            continue
        severity, is_regex, offset, message = comment.groups()
        line = _target_line(lines, number, offset)
        # With -re, the odd pieces are the regular expressions between inner braces.
        pieces = re.split(r"\{\{(.*?)\}\}", message) if is_regex else [message]
        pattern = "".join(p if i % 2 else re.escape(p) for i, p in enumerate(pieces))
        there = [each for each in left if (each.line, each.severity) == (line, severity)]
        try:
            found = [each for each in there if re.search(pattern, each.message)]
        except re.error as error:
            missing.append(Diagnostic(f"invalid regular expression: {error}", f":{number}"))
            continue
        if found:
            left.remove(found[0])
        else:
            problem = f'expected {severity} "{message}" was not produced'
            missing.append(Diagnostic(problem, f":{number}"))
    return [
        Diagnostic(f"unexpected {e.severity}: {e.message}", e.place)
        for e in left
        if e.severity != "note" and not e.is_optional
    ] + missing


def _target_line(lines: Sequence[str], line: int, offset: str | None) -> int:
    if offset not in ("above", "below"):
        return line + int(offset or 0)
    while 1 <= line <= len(lines) and _EXPECTATION.search(lines[line - 1]):
        line += 1 if offset == "below" else -1
    return line
