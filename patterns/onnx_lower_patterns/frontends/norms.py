"""The formula that all norms share, in both dialects."""

from collections.abc import Callable
from typing import NamedTuple

from ..ir.node import Declined, Node
from ..ir.types import Element, Shape, TensorType, format_shape
from ..plans.plans import Plan
from ..plans.rows import reduce_row
from ..plans.terms import Read, Term
from ..window.reducers import Mean


class Normalized(NamedTuple):
    y: Term
    mean: Term
    inverse_deviation: Term

    def to(self, element: Element, statistics: Element) -> list[Term]:
        """In the types of a node's outputs."""
        return [narrowed(self.y, element), *(narrowed(each, statistics) for each in self[1:])]


def variance_and_mean(x: Term, correction: float = 0) -> tuple[Term, Term]:
    """The variance is about the mean. A difference of two means would cancel."""
    mean = reduce_row(x, Mean(x.element))
    deviation = x - mean
    return reduce_row(deviation * deviation, Mean(x.element, correction)), mean


def normalize(
    x: Term, epsilon: Term | float, weight: Term | None, bias: Term | None, is_centered: bool = True
) -> Normalized:
    """(x - mean) / sqrt(variance + epsilon) * weight + bias, in float32 at the least.

    An RMS norm is not centered: it takes the mean for 0.
    """
    x = x.to(x.element.widened)
    if is_centered:
        variance, mean = variance_and_mean(x)
    else:
        variance, mean = reduce_row(x * x, Mean(x.element)), x.like(0)
    inverse = 1 / (variance + x.like(epsilon).to(x.element)).sqrt()
    y = (x - mean if is_centered else x) * inverse
    y = y if weight is None else y * weight.to(x.element)
    return Normalized(y if bias is None else y + bias.to(x.element), mean, inverse)


def narrowed(x: Term, element: Element) -> Term:
    """By way of float32, since processors have no direct cast from float64 to 16 bits."""
    return x.to(element.widened).to(element)


def require_fit(name: str, shape: Shape, wanted: Shape, may_broadcast: bool = False) -> None:
    """A dynamic size is taken to fit, and is checked at run time."""
    fits = len(shape) <= len(wanted) if may_broadcast else len(shape) == len(wanted)
    for size, other in zip(reversed(shape), reversed(wanted), strict=False):
        is_open = other is None or (size is None and other != 1)
        fits &= size == other or is_open or (may_broadcast and size == 1)
    if not fits:
        verb = "broadcast to" if may_broadcast else "be"
        raise Declined(f"{name} is {format_shape(shape)}, but must {verb} {format_shape(wanted)}")


def require_channels(shape: Shape, least_rank: int, groups: int = 1) -> None:
    if len(shape) < least_rank:
        raise Declined(f"the input is {format_shape(shape)}, but needs at least {least_rank} axes")
    if groups < 1 or (shape[1] or 0) % groups:
        raise Declined(f"{shape[1]} channels don't make {groups} equal groups")


def along_channels(name: str, parameter: Read, shape: Shape, size: int | None = None) -> Read:
    """A vector that runs along axis 1 of `shape`. It has that axis's size, unless one is given."""
    require_fit(name, parameter.shape, (size or shape[1],))
    tensor = TensorType(parameter.shape, parameter.element)
    return Read.of(parameter.value, tensor, [1 - len(shape)])


def unless_native(
    pattern: Callable[[Node], Plan], is_native: Callable[[Node], bool]
) -> Callable[[Node], Plan]:
    """For a target without kernels, where a backend's own lowering is as fast as ours."""

    def read(node: Node) -> Plan:
        if is_native(node):
            raise Declined("the backend lowers it well, and this target has no kernel for it")
        return pattern(node)

    return read
