"""Print docs/support.md, from the schemas and the list of patterns."""

from collections.abc import Iterable

from onnx_lower_patterns.frontends.aten import ops as aten_ops
from onnx_lower_patterns.frontends.onnx import schemas
from onnx_lower_patterns.frontends.onnx.ops import NORMS, OPERATORS, lp_pool, lrn
from onnx_lower_patterns.plans import limits
from onnx_lower_patterns.targets import TARGETS

_QUANTIZED = ("", "scale", "zero point", "output scale", "output zero point")
INPUT_NAMES = {
    "Pow": ("", "exponent"),
    "MaxUnpool": ("", "indices", "output_shape"),
    "QLinearAveragePool": _QUANTIZED,
    "QLinearGlobalAveragePool": _QUANTIZED,
    **dict.fromkeys(("RMSNormalization", "SimplifiedLayerNormalization"), ("", "scale")),
}


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def versions(operator: str) -> list[list[str]]:
    """One row for each run of versions that allow the same."""
    history = OPERATORS[operator].schemas
    ends = [schema.since - 1 for schema in history[1:]] + [schemas.NEWEST_OPSET]
    spans: dict[tuple[str, str], list[int]] = {}
    for schema, end in zip(history, ends, strict=True):
        inputs = zip(INPUT_NAMES.get(operator, [""]), schema.inputs, strict=operator not in NORMS)
        types = "; ".join(f"{name}: " * bool(name) + listed(allowed) for name, allowed in inputs)
        extras = [f"`{name}`" for name in sorted(schema.attributes)]
        if schema.max_outputs > 1:
            extras += ["the optional outputs" if operator in NORMS else "the Indices output"]
        spans.setdefault((types, listed(extras)), []).extend([schema.since, end])
    return [
        [operator, " to ".join(map(str, sorted({span[0], span[-1]}))), *row]
        for row, span in spans.items()
    ]


def power_of_two(number: int) -> str:
    return f"2^{number.bit_length() - 1}"


OPERATOR_ROWS = [row for operator in OPERATORS for row in versions(operator)]
ATEN_ROWS = [
    [f"`{name}`", listed(f"`{each}`" for each in op.arguments.split()), listed(op.elements)]
    for name, op in aten_ops.OPERATORS.items()
]
TARGET_ROWS = [
    [f"`{name}`", "All" if target.writes_loops else "PyTorch's Indices only", target.refuses]
    for name, target in TARGETS.items()
]
LIMIT_ROWS = [
    ["Opset", str(schemas.NEWEST_OPSET)],
    ["Rank", str(limits.MAX_RANK)],
    ["Elements of a tensor, or taps of a window", power_of_two(limits.MAX_ELEMENTS)],
    ["A stride, a pad, or a dilated kernel along one axis", power_of_two(limits.MAX_EXTENT)],
    ["LpPool's `p`", power_of_two(lp_pool.MAX_P)],
    ["LRN's `size`", power_of_two(lrn.MAX_SIZE)],
]

print(f"""# What is supported

<!-- Generated: python scripts/support_table.py > docs/support.md -->

Any size may be dynamic; the rank must be known. A node outside these tables gets a diagnostic.

## ONNX's operators

The QLinear, Simplified and Skip operators are ONNX Runtime's, and have one version.

{table(["Operator", "Opsets", "Element types", "Attributes"], OPERATOR_ROWS)}

## PyTorch's ops

Each may be a registered op or a `torch.operator`. [aten.md](aten.md) says what they compute.

{table(["Op", "Arguments", "Element types"], ATEN_ROWS)}

## Targets

Each target takes every operator above, but `linalg` and `torch` leave
[most norms](norms.md) to the backend.

{table(["Target", "[Fusions](fusion.md)", "Valid nodes that it leaves alone"], TARGET_ROWS)}

[torch.md](torch.md) says which of the `torch` target's output linalg, TOSA and StableHLO take, and
[devices.md](devices.md) what IREE lacks on other devices.

## Limits

Below these, the size of the emitted IR has a fixed bound, whatever the kernel's or tensor's size.

{table(["What", "At most"], LIMIT_ROWS)}""")
