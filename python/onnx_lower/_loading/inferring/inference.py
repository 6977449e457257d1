"""One walk over a graph that finds what holds for each value, whatever the inputs are."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import onnx
import onnx_ir as ir

from onnx_lower._loading.graphs import Dims
from onnx_lower._loading.inferring import onnx_rules, our_shapes, ranks
from onnx_lower._loading.inferring.facts import Fact, FactOf, Size, Sizes, common
from onnx_lower._loading.inferring.symbolic import Symbols
from onnx_lower._loading.nodes import attribute, bodies, is_onnx, lone_proto, opset_of
from onnx_lower._loading.operators import CONTRIB_DOMAIN, is_ours

Visit = Callable[[ir.Node, FactOf], Sequence[ir.Node]]


class Inference:
    """The facts about every value of a graph, worked out from the types of its inputs.

    A type that the model declares for any other value may be stale, so its sizes are ignored. Its
    element type and rank are used where no rule gives them.

    `hints`: sizes to assume where a value's own stay dynamic, such as declared ones that we trust.
    `probe`: a number to put in place of every dynamic size of an input.
    `visit`: may rewrite a node just before it is inferred. It returns the nodes that it inserted.
    """

    def __init__(
        self,
        graph: ir.Graph,
        *,
        hints: Mapping[ir.Value, Dims] | None = None,
        probe: int | None = None,
        visit: Visit | None = None,
    ) -> None:
        self.facts: dict[ir.Value, Fact] = {}
        self.objections: dict[ir.Node, str] = {}
        self.input_names: dict[Size, str] = {}
        """The model's own name for each of our names, where it has one."""
        self._hints, self._visit = hints or {}, visit
        self._symbols = Symbols()
        for value in graph.inputs:
            declared = Fact.declared(value)
            sizes = (self._input_size(size, probe) for size in declared.sizes or ())
            self.facts[value] = declared.with_sizes(declared.sizes and tuple(sizes))
        self._walk(graph)

    def fact_of(self, value: ir.Value | None) -> Fact:
        if value is None:
            return Fact()
        if value not in self.facts and value.is_initializer() and value.const_value is not None:
            self.facts[value] = Fact.of_constant(value.const_value)
        return self.facts.get(value, Fact())

    def type_of(self, value: ir.Value) -> onnx.TypeProto:
        """The value's type as a model declares it. Only the sizes of inputs have names."""
        fact = self.fact_of(value)
        sizes = (s if isinstance(s, int) else self.input_names.get(s, "") for s in fact.sizes or ())
        return fact.with_sizes(fact.sizes and tuple(sizes)).type

    def taken_branch(self, node: ir.Node) -> ir.Graph | None:
        """The branch of an If whose condition is the same for all inputs."""
        condition = self.fact_of(node.inputs[0]).constant if is_onnx(node, "If") else None
        if condition is None or condition.size != 1:
            return None
        branch: ir.Graph = attribute(node, "then_branch" if condition.item() else "else_branch")
        return branch if len(branch.outputs) == len(node.outputs) and not branch.inputs else None

    def _input_size(self, size: Size, probe: int | None) -> Size:
        if isinstance(size, int):
            return size
        if probe:
            return probe
        for ours, theirs in self.input_names.items():
            # Some exporters call every dynamic size "?".
            if size == theirs and size not in ("", "?", "None"):
                return ours
        ours = self._symbols.new_size()
        self.input_names[ours] = size
        return ours

    def _walk(self, graph: ir.Graph) -> None:
        for node in list(graph):
            for each in (*(self._visit(node, self.fact_of) if self._visit else ()), node):
                self.objections.pop(each, None)
                try:
                    results = self._infer(each, [self.fact_of(value) for value in each.inputs])
                except onnx_rules.Objection as objection:
                    self.objections[each] = str(objection)
                    results = [Fact() for _ in each.outputs]
                for value, fact in zip(each.outputs, results, strict=True):
                    self._record(value, fact)

    def _record(self, value: ir.Value, fact: Fact) -> None:
        if not fact.is_typed:
            fact = Fact.declared(value).with_sizes(None)
        if fact.element and fact.rank is None:
            fact = fact.with_sizes(ranks.recover(value, self.fact_of))
        hint = self._hints.get(value)
        if hint is not None and fact.sizes is not None and len(hint) == len(fact.sizes):
            pairs = zip(fact.sizes, hint, strict=True)
            fact = fact.with_sizes(
                tuple(a if isinstance(a, int) or b is None else b for a, b in pairs)
            )
        self.facts[value] = self._symbols.named(fact)

    def _infer(self, node: ir.Node, operands: Sequence[Fact]) -> Sequence[Fact]:
        if is_ours(node):
            return our_shapes.infer(node, operands)
        if any(True for _ in bodies(node)):
            return self._infer_with_bodies(node, operands)
        if node.domain == CONTRIB_DOMAIN:
            return self._infer_contrib(node, operands)
        if is_onnx(node, "Constant") and list(node.attributes) == ["value"]:
            return [Fact.of_constant(attribute(node, "value"))]
        proto = lone_proto(node)
        results = onnx_rules.infer(proto, operands, opset_of(node))
        if is_onnx(node, "Resize"):
            results = [_resized(node, operands, results[0])]
        results = list(onnx_rules.evaluate(proto, operands, results, opset_of(node)))
        if not node.domain and len(results) == 1:
            return [self._symbols.refine(node, operands, results[0])]
        return results

    def _infer_contrib(self, node: ir.Node, operands: Sequence[Fact]) -> Sequence[Fact]:
        """The library's word counts for less than the model's, except on sizes."""
        results = []
        inferred = self._symbols.infer_contrib(node, operands)
        for fact, declared in zip(inferred, map(Fact.declared, node.outputs), strict=True):
            agree = declared.element in (0, fact.element) and declared.rank in (None, fact.rank)
            results.append(fact if agree else Fact())
        return results

    def _infer_with_bodies(self, node: ir.Node, operands: Sequence[Fact]) -> Sequence[Fact]:
        if (branch := self.taken_branch(node)) is not None:
            self._walk(branch)
            return [self.fact_of(value) for value in branch.outputs]
        carried: list[Fact] = []
        for body in bodies(node):
            if is_onnx(node, "Loop"):
                carried = self._walk_loop(body, operands[2:])
            else:
                self._walk_body(body, _body_arguments(node, operands))
        proto = lone_proto(node)
        for each in proto.attribute:
            if each.HasField("g"):
                # ONNX's rule needs only the types at the body's border.
                body = attribute(node, each.name)
                for border, values in ((each.g.input, body.inputs), (each.g.output, body.outputs)):
                    for value in values:
                        name = f"body {len(each.g.input) + len(each.g.output)}"
                        border.add(name=name, type=self.fact_of(value).type)
        results = onnx_rules.infer(proto, operands, opset_of(node))
        # ONNX gives a Loop's carried results no shape.
        return [*carried, *results[len(carried) :]][: len(results)]

    def _walk_body(self, body: ir.Graph, arguments: Sequence[Fact]) -> None:
        for index, value in enumerate(body.inputs):
            self._record(value, arguments[index] if index < len(arguments) else Fact())
        self._walk(body)

    def _walk_loop(self, body: ir.Graph, initial: Sequence[Fact]) -> list[Fact]:
        """Start from the shapes of the first pass, and give up each size that a pass changes."""
        elements = (onnx.TensorProto.INT64, onnx.TensorProto.BOOL)
        counters = [
            Fact.tensor(element, (1,) * (Fact.declared(value).rank or 0))
            for element, value in zip(elements, body.inputs, strict=False)
        ]
        carried = [Fact(fact.type) if fact.element else Fact() for fact in initial]
        while True:
            self._walk_body(body, [*counters, *carried])
            widened = [
                first.with_sizes(common(first.sizes, self.fact_of(last).sizes))
                for first, last in zip(carried, body.outputs[1:], strict=False)
            ]
            if all(a.sizes == b.sizes for a, b in zip(carried, widened, strict=False)):
                return [Fact(self.fact_of(value).type) for value in body.inputs[2:]]
            carried = widened


def _resized(node: ir.Node, operands: Sequence[Fact], result: Fact) -> Fact:
    """ONNX's rule scales a size in float64, and runtimes in float32, where 10 x 0.7 is 7, not 6."""
    scales = operands[2].constant if len(operands) > 2 else None
    if scales is None or operands[0].dims is None or result.sizes is None:
        return result
    sizes = list(result.sizes)
    for axis, scale in zip(attribute(node, "axes", range(len(sizes))), scales.flat, strict=False):
        if (size := operands[0].dims[axis]) is not None and np.isfinite(size * scale):
            sizes[axis] = int(np.float32(size) * scale)
    return result.with_sizes(tuple(sizes))


def _body_arguments(node: ir.Node, operands: Sequence[Fact]) -> list[Fact]:
    if is_onnx(node, "SequenceMap"):
        return [Fact(f.type if f.element else f.type.sequence_type.elem_type) for f in operands]
    if not is_onnx(node, "Scan"):
        return []
    states = len(operands) - attribute(node, "num_scan_inputs")
    axes = dict(enumerate(attribute(node, "scan_input_axes", ()), start=states))
    return [
        Fact.tensor(fact.element, _without(fact.sizes, axes.get(index, 0)))
        if index >= states
        else Fact(fact.type)
        for index, fact in enumerate(operands)
    ]


def _without(sizes: Sizes | None, axis: int) -> Sizes | None:
    return sizes and tuple(size for index, size in enumerate(sizes) if index != axis % len(sizes))
