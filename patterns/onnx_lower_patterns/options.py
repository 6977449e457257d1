"""The choices that a caller makes for all patterns at once."""

from dataclasses import dataclass
from typing import Literal, get_args

NegativeIntExponent = Literal["truncate", "error"]
VECTOR_BITS = (128, 256, 512)


@dataclass(frozen=True)
class Options:
    negative_int_exponent: NegativeIntExponent = "truncate"
    vector_bits: int | None = None
    fuse: bool = True
    plain: bool = False

    def __post_init__(self) -> None:
        require_choice(
            "negative_int_exponent", self.negative_int_exponent, get_args(NegativeIntExponent)
        )
        require_choice("vector_bits", self.vector_bits, (None, *VECTOR_BITS))


def require_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise ValueError(f"{name} is {value!r}; choose from {', '.join(map(repr, choices))}")
