"""An operator, and what each of its versions allows."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

from ...ir.node import Declined, Node
from ...ir.types import Element, TensorType
from ...plans.limits import check_size
from ...plans.plans import Plan
from ...plans.reduce import Reduce
from ...plans.results import compatible, misdeclared
from ...window.size import static_or

NEWEST_OPSET = 29

FLOATS = (Element.FLOAT16, Element.FLOAT32, Element.FLOAT64)
"""The float types that ONNX has had from the start."""


@dataclass(frozen=True)
class Schema:
    since: int
    inputs: tuple[tuple[Element, ...], ...] = ()
    """For each input, the element types that it may have."""
    attributes: tuple[str, ...] = ()
    max_outputs: int = 1
    optional_inputs: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if any(isinstance(elements, Element) for elements in self.inputs):
            raise TypeError("inputs needs a tuple of types for each input, such as (FLOATS,)")
        if isinstance(self.attributes, str):
            raise TypeError(f"attributes must be a tuple of names, such as ({self.attributes!r},)")

    def then(self, *additions: "Schema") -> tuple["Schema", ...]:
        """This version and later ones, each of which adds to what the one before it allows."""

        def extend(last: Schema, added: Schema) -> Schema:
            pairs = itertools.zip_longest(last.inputs, added.inputs, fillvalue=())
            return Schema(
                added.since,
                tuple(old + new for old, new in pairs),
                last.attributes + added.attributes,
                max(last.max_outputs, added.max_outputs),
                last.optional_inputs + added.optional_inputs,
            )

        return tuple(itertools.accumulate(additions, extend, initial=self))


@dataclass(frozen=True)
class Operator:
    """A pattern that checks a node against its schema before it reads it."""

    name: str
    schemas: tuple[Schema, ...]
    read: Callable[[Node], Plan]

    def __post_init__(self) -> None:
        if isinstance(self.schemas, Schema) or not self.schemas:
            raise TypeError("schemas must be a tuple of them: (schema,) or schema.then(...)")

    def __call__(self, node: Node) -> Plan:
        opset = node.opset
        known = [schema for schema in self.schemas if schema.since <= opset <= NEWEST_OPSET]
        if not known:
            raise Declined(
                f"opset {opset} may define {node.operator} differently: "
                f"the known opsets are {self.schemas[0].since} to {NEWEST_OPSET}"
            )
        _check(node, known[-1])
        plan = self.read(node)
        pool = plan.pool if isinstance(plan, Plan) else None
        if pool is not None and (declared := TensorType.of(node.results[0].type)):
            _refuse_stale_shape(plan, pool, declared)
        return plan


def _refuse_stale_shape(plan: Plan, pool: Reduce, declared: TensorType) -> None:
    """Names the cause where the declared shape counts a last window that ceil_mode drops."""
    stale = tuple(
        static_or(window.candidates(size), 0) if window.ceil_mode and size else outputs
        for window, size, outputs in zip(pool.windows, pool.input_shape, plan.shape, strict=True)
    )
    ours = plan.output_type(plan.outputs[0])
    if compatible(declared, TensorType(stale, ours.element)) and not compatible(declared, ours):
        raise Declined(
            f"{misdeclared(0, declared, ours)}; ONNX's shape inference below opset 22 keeps a last "
            "ceil_mode window that starts in the padding, so clear the model's shapes and infer "
            "them again at opset 22"
        )


def _check(node: Node, schema: Schema) -> None:
    opset, most = node.opset, len(schema.inputs)
    required = [index for index in range(most) if index not in schema.optional_inputs]
    least = max(required, default=-1) + 1
    if not least <= len(node.operands) <= most:
        takes = most if least == most else f"{least} to {most}"
        raise Declined(f"has {len(node.operands)} inputs, but takes {takes}")
    if not 1 <= len(node.results) <= schema.max_outputs:
        allowed = " or ".join(map(str, range(1, schema.max_outputs + 1)))
        raise Declined(f"has {len(node.results)} outputs, but opset {opset} allows {allowed}")
    for name in node.attribute_names:
        if name not in schema.attributes and not name.startswith("__"):
            raise Declined(f"{name} = {node.attribute(name)}: not an attribute in opset {opset}")
    for index, elements in enumerate(schema.inputs):
        if index in required or node.has_operand(index):
            operand = node.operand_type(index)
            if operand.element not in elements:
                raise Declined(
                    f"input {index} is {operand.element}, "
                    f"but opset {opset} allows {', '.join(map(str, elements))}"
                )
            check_size(f"input {index}", operand)
