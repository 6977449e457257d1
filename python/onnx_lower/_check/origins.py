"""What each value's own ancestors say about how exact it is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from onnx_lower._check import operators
from onnx_lower._check.compare import Kind, limits, operator_kind
from onnx_lower._check.graphs import Graph, Step
from onnx_lower._check.operators import computes, is_exact, is_in, is_sum, quantizes


class Ties(IntEnum):
    """Two right implementations may quantize an inexact value near a tie to different integers."""

    NONE = 0
    KEPT = 1
    """Such a step can only have been moved or converted since."""
    SPREAD = 2


@dataclass(frozen=True)
class Origin:
    kind: Kind = "exact"
    is_given: bool = True
    varies: bool = False
    """It depends on the values of inputs, not just on their shapes."""
    cancels: bool = False
    """Something was added on the way, so it may be much smaller than its errors' source."""
    precision: np.dtype[Any] | None = None
    """The coarsest type of the inexact arithmetic before it, if there was any."""
    ties: Ties = Ties.NONE


Origins = defaultdict[str, Origin]


def trace_origins(graph: Graph) -> Origins:
    origins = defaultdict(Origin, dict.fromkeys(graph.inputs, Origin(varies=True)))
    for step in graph.steps:
        if not is_in(step, operators.SIZES):
            origin = _origin(step, [origins[name] for name in step.operands])
            origins |= dict.fromkeys(step.results, origin)
    return origins


def _origin(step: Step, operands: Sequence[Origin]) -> Origin:
    from_given = all(each.is_given for each in operands)
    kind: Kind = "graph"
    if from_given and step.is_ours:
        kind = operator_kind(step.operator)
    elif is_exact(step) and all(each.is_given or each.kind == "exact" for each in operands):
        kind = "exact"
    inherited = [each.precision for each in operands if each.precision]
    rounded_to = [*inherited, *step.floats] if inherited or computes(step) else []
    precision = max(rounded_to, key=lambda each: float(limits(each).eps), default=None)
    ties = max((each.ties for each in operands), default=Ties.NONE)
    if ties and computes(step):
        ties = Ties.SPREAD
    elif quantizes(step) and (precision or computes(step)):
        ties = max(ties, Ties.KEPT)
    adds = is_sum(step) or is_in(step, operators.ADDITIONS)
    return Origin(
        kind,
        is_given=from_given and is_in(step, operators.GIVERS),
        varies=any(each.varies for each in operands),
        cancels=adds or any(each.cancels for each in operands),
        precision=precision,
        ties=ties,
    )
