"""Which of the sizes that a model declares can be trusted, and which are stale.

An exporter that traced a dynamic model may declare the sizes that it happened to see, and ONNX's
inference below opset 22 miscounts the windows of `ceil_mode`. Other declared sizes are right, and
IREE needs them: it never broadcasts a size that it takes for dynamic.
"""

from collections.abc import Collection, Iterable, Mapping

import onnx_ir as ir

from onnx_lower._loading.errors import InvalidModel, Note
from onnx_lower._loading.graphs import Dims, describe_type, dims_agree
from onnx_lower._loading.inferring.facts import Fact
from onnx_lower._loading.inferring.inference import Inference
from onnx_lower._loading.nodes import attribute, bodies, describe, is_onnx
from onnx_lower._loading.operators import is_ours

# Sizes that most networks take: multiples of 32 and of 7, within the usual sequence limits.
_PROBES = (224, 448)
_SIZED_BY_DATA = ("Compress", "NonMaxSuppression", "NonZero", "Unique")


def declared_facts(graph: ir.Graph) -> dict[ir.Value, Fact]:
    results = (value for node in graph.all_nodes() for value in node.outputs)
    return {value: Fact.declared(value) for value in results if value.type is not None}


def trusted_sizes(
    graph: ir.Graph, inferred: Inference, *, is_dynamic: bool, fed: Collection[str]
) -> dict[ir.Value, Dims]:
    """The declared sizes that inference didn't find, less those that there is reason to doubt.

    A dynamic model is inferred again at two sizes of input. A traced size changes with them.
    """
    declared = declared_facts(graph)
    gaps = {v: fact for v, fact in declared.items() if _fills_a_gap(fact, inferred.fact_of(v))}
    if not gaps:
        return {}
    probes = [Inference(graph, probe=size) for size in _PROBES if inferred.input_names]
    doubts = [value for value in graph.inputs if value.name in fed]
    doubts += (value for each in (inferred, *probes) for value in _stale(declared, each))
    for node in graph.all_nodes():
        may_miscount = attribute(node, "ceil_mode") and not (
            node.outputs and declared.get(node.outputs[0], Fact()).is_static
        )
        breaks = probes and all(node in probe.objections for probe in probes)
        if may_miscount or breaks or is_onnx(node, *_SIZED_BY_DATA):
            doubts += node.outputs
    doubted = _downstream(graph, doubts)

    hints = {}
    for value, fact in gaps.items():
        # In a dynamic model, a shape without one dynamic size looks traced.
        plausible = value not in doubted and not (
            is_dynamic and (fact.is_static or not value.uses())
        )
        probed = [probe.fact_of(value).dims for probe in probes]
        hints[value] = tuple(
            size if _holds(size, axis, probed, plausible) else None
            for axis, size in enumerate(fact.dims or ())
        )
    return hints


def report_stale(graph: ir.Graph, inferred: Inference, note: Note) -> None:
    """Tell the user about the declared types that inference contradicts."""
    declared = declared_facts(graph)
    stale = _stale(declared, inferred)
    if not stale:
        return

    def contrast(value: ir.Value) -> str:
        wrong, right = describe_type(declared[value].type), describe_type(inferred.type_of(value))
        return f"{value.name!r} is declared as {wrong} but is {right}"

    mistyped = [v for v in stale if declared[v].element != inferred.fact_of(v).element]
    for value in mistyped:
        node = value.producer()
        if node and is_ours(node) and not any(each in mistyped for each in node.inputs):
            raise InvalidModel(f"{describe(node)}: output {contrast(value)}")
    pools = (node for node in graph.all_nodes() if attribute(node, "ceil_mode"))
    cause = (
        "; below opset 22, ONNX's shape inference keeps a ceil_mode window that starts in padding"
        if stale[0] in _downstream(graph, (value for node in pools for value in node.outputs))
        else ""
    )
    note(f"repaired {len(stale)} stale shape(s): {contrast(stale[0])}{cause}")


def _agree(first: Fact, second: Fact) -> bool:
    return len({first.element, second.element} - {0}) <= 1 and dims_agree(first.dims, second.dims)


def _stale(declared: Mapping[ir.Value, Fact], inferred: Inference) -> list[ir.Value]:
    return [value for value, fact in declared.items() if not _agree(fact, inferred.fact_of(value))]


def _fills_a_gap(declared: Fact, inferred: Fact) -> bool:
    pairs = zip(declared.dims or (), inferred.dims or (), strict=False)
    return _agree(declared, inferred) and any(a is not None and b is None for a, b in pairs)


def _holds(size: int | None, axis: int, probed: Iterable[Dims | None], plausible: bool) -> bool:
    found = [dims[axis] for dims in probed if dims and axis < len(dims) and dims[axis] is not None]
    return all(each == size for each in found) and (len(found) == len(_PROBES) or plausible)


def _downstream(graph: ir.Graph, values: Iterable[ir.Value]) -> set[ir.Value]:
    """`values`, and all that is computed from them."""
    found = set(values)

    def spread(graph: ir.Graph) -> None:
        for node in graph:
            is_reached = not found.isdisjoint(node.inputs)
            for body in bodies(node):
                found.update(body.inputs if is_reached else ())
                spread(body)
                is_reached |= not found.isdisjoint(body.outputs)
            found.update(node.outputs if is_reached else ())

    spread(graph)
    return found
