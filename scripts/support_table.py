"""Print docs/support.md, from the schemas and the list of patterns."""

from collections.abc import Iterable

from onnx_lower_patterns.frontends.aten import ops as aten_ops
from onnx_lower_patterns.frontends.onnx import schemas
from onnx_lower_patterns.frontends.onnx.ops import NORMS, OPERATORS, lp_pool, lrn
from onnx_lower_patterns.plans import limits
from onnx_lower_patterns.targets import TARGETS, Target

FLOATS = {"float16", "bfloat16", "float32", "float64"}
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


def type_names(elements: Iterable[object]) -> str:
    names = [str(each) for each in elements]
    if FLOATS.issubset(names):
        names = ["floats", *(name for name in names if name not in FLOATS)]
    return listed(names)


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def without_repeats(rows: list[list[str]]) -> list[list[str]]:
    """A cell that is like the one above it says so, if it holds a list."""
    return [
        [
            "The same" if "," in cell and cell == old else cell
            for old, cell in zip(above, row, strict=True)
        ]
        for above, row in zip([[""] * len(rows[0]), *rows], rows, strict=False)
    ]


def versions(operator: str) -> list[list[str]]:
    """One row for each run of versions that allow the same."""
    history = OPERATORS[operator].schemas
    ends = [schema.since - 1 for schema in history[1:]] + [schemas.NEWEST_OPSET]
    spans: dict[tuple[str, str], list[int]] = {}
    for schema, end in zip(history, ends, strict=True):
        inputs = zip(INPUT_NAMES.get(operator, [""]), schema.inputs, strict=operator not in NORMS)
        types = "; ".join(
            f"{name}: " * bool(name) + type_names(allowed) for name, allowed in inputs
        )
        extras = [f"`{name}`" for name in sorted(schema.attributes)]
        if schema.max_outputs > 1:
            extras += ["the optional outputs" if operator in NORMS else "the Indices output"]
        spans.setdefault((types, listed(extras)), []).extend([schema.since, end])
    return without_repeats(
        [
            [operator, " to ".join(map(str, sorted({span[0], span[-1]}))), *row]
            for row, span in spans.items()
        ]
    )


def aten_rows() -> list[list[str]]:
    """One row for all the ops that take the same arguments and types."""
    ops: dict[tuple[str, str], list[str]] = {}
    for name, op in aten_ops.OPERATORS.items():
        arguments = listed(f"`{each}`" for each in op.arguments.split())
        ops.setdefault((arguments, type_names(op.elements)), []).append(f"`{name}`")
    return [[listed(names), *row] for row, names in ops.items()]


def fusions(target: Target) -> str:
    if target.has_kernels:
        return "All"
    return "All but reductions" if target.writes_loops else "PyTorch's Indices only"


def power_of_two(number: int) -> str:
    return f"2^{number.bit_length() - 1}"


OPERATOR_ROWS = [row for operator in OPERATORS for row in versions(operator)]
TARGET_ROWS = [[f"`{name}`", fusions(target), target.refuses] for name, target in TARGETS.items()]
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
"Floats" are float16, bfloat16, float32 and float64. [operators.md](operators.md) says what each op
computes.

## ONNX's operators

The QLinear, Simplified and Skip operators are ONNX Runtime's, and have one version.

{table(["Operator", "Opsets", "Element types", "Attributes"], OPERATOR_ROWS)}

## PyTorch's ops

Each may be a registered op or a `torch.operator`.

{table(["Ops", "Arguments", "Element types"], aten_rows())}

## Targets

Each target takes every operator above, but `linalg` and `torch` leave
[most norms](operators.md#when-a-norm-is-left-to-the-backend) to the backend.

{table(["Target", "[Fusions](targets.md#fusion)", "Valid nodes that it leaves alone"], TARGET_ROWS)}

See also [what TOSA and StableHLO take](targets.md#what-each-backend-takes), and
[what IREE lacks](iree.md#what-iree-lacks).

## Limits

Below these, the size of the emitted IR has a fixed bound, whatever the kernel's or tensor's size.

{table(["What", "At most"], LIMIT_ROWS)}""")
