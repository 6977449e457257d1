"""Tell our faults from IREE's.

That stock IREE fails the same graph would say little, since it gets half of all pools wrong. So a
fault counts as shared only if it shows with our nodes cut out.
"""

from collections.abc import Callable, Iterator, Sequence

from onnx_lower._random_graphs.graph import GraphCase
from onnx_lower._random_graphs.shrink import shrink
from onnx_lower._random_nodes.checking import Verdict
from onnx_lower.reference._schema import implements

Check = Callable[[Sequence[GraphCase]], Sequence[Verdict]]


def neighbours_alone(case: GraphCase) -> GraphCase:
    return case.without([node for node in case.nodes if implements(node)])


def check_graphs(cases: Sequence[GraphCase], check: Check) -> list[Verdict]:
    return blame(cases, check(cases), check)


def blame(cases: Sequence[GraphCase], verdicts: Sequence[Verdict], check: Check) -> list[Verdict]:
    """The verdicts, with "shared" where the neighbours alone fail in the same way."""
    verdicts = list(verdicts)
    suspects = {
        number: rest
        for number, (case, verdict) in enumerate(zip(cases, verdicts, strict=True))
        if verdict.kind in ("wrong", "failed") and (rest := neighbours_alone(case)).nodes
    }
    for number, alone in zip(suspects, check([*suspects.values()]), strict=True):
        if alone.kind == verdicts[number].kind:
            verdicts[number] = Verdict("shared", f"{alone.kind} without our nodes: {alone.detail}")
    return verdicts


def shrink_fault(
    case: GraphCase, verdict: Verdict, check: Check, tries: int, at_once: int = 4
) -> Iterator[tuple[GraphCase, Verdict]]:
    """Ever smaller graphs that fail as `case` does. A shared fault loses our nodes."""
    if verdict.kind == "shared":
        case = neighbours_alone(case)
        [verdict] = check([case])
        yield case, verdict
    is_ours = any(map(implements, case.nodes))
    verdicts: dict[GraphCase, Verdict] = {}

    def fail(candidates: Sequence[GraphCase]) -> list[bool]:
        found = check_graphs(candidates, check) if is_ours else check(candidates)
        verdicts.update(zip(candidates, found, strict=True))
        return [each.kind == verdict.kind for each in found]

    for smaller in shrink(case, fail, tries, at_once):
        yield smaller, verdicts[smaller]
