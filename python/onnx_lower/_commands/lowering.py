"""The flags that say how to lower, the same for every command."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, get_args

from onnx_lower._commands.user_code import load_patterns
from onnx_lower_patterns.options import VECTOR_BITS, NegativeIntExponent


@dataclass(frozen=True, kw_only=True)
class Lowering:
    """All but the target, whose choices and default are each command's own."""

    negative_int_exponent: NegativeIntExponent = "truncate"
    vector_bits: int | None = None
    patterns: str | None = None
    fuse: bool = True
    plain: bool = False

    @staticmethod
    def parsed(args: argparse.Namespace) -> "Lowering":
        return Lowering(**{each.name: getattr(args, each.name) for each in fields(Lowering)})

    def for_lower(self, load: Callable[[str], Any] = load_patterns) -> dict[str, Any]:
        """Its keywords. Raises `BadPatterns` if the user's can't be loaded."""
        given = {each.name: getattr(self, each.name) for each in fields(Lowering)}
        return given | {"patterns": load(self.patterns) if self.patterns else None}

    def flags(self) -> list[str]:
        """The words that would be parsed to this."""
        words = [f"--negative-int-exponent={self.negative_int_exponent}"]
        if self.vector_bits:
            words.append(f"--vector-bits={self.vector_bits}")
        if self.patterns:
            words.append(f"--patterns={self.patterns}")
        return words + ["--no-fuse"] * (not self.fuse) + ["--plain"] * self.plain


def add_lowering_flags(add: Callable[..., Any]) -> None:
    """`add` is the `add_argument` of a parser, or of one of its groups."""
    add(
        "--negative-int-exponent",
        choices=get_args(NegativeIntExponent),
        default=Lowering.negative_int_exponent,
        help="what an integer to a negative integer power does (default: %(default)s)",
    )
    add(
        "--vector-bits",
        type=int,
        choices=VECTOR_BITS,
        help="the width that kernels are planned for (default: that of the CPU compiled for)",
    )
    add("--patterns", metavar="FILE_OR_MODULE", help="also apply the PATTERNS that it defines")
    add("--no-fuse", dest="fuse", action="store_false", help="lower each node on its own")
    add("--plain", action="store_true", help="trust the backend: no workarounds, and its own pow")
