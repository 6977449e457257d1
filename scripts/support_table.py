"""Print docs/support.md, from the schemas and the list of patterns."""

from collections.abc import Iterable

from onnx_lower_patterns.meaning import pool, schemas

from onnx_lower_patterns.targets import EMITTERS, LIMITATIONS


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def versions(operator: str) -> list[list[str]]:
    """One row for each run of versions that allow the same."""
    history = schemas.SCHEMAS[operator]
    ends = [schema.since - 1 for schema in history[1:]] + [schemas.NEWEST_OPSET]
    spans: dict[tuple[str, str], list[int]] = {}
    for schema, end in zip(history, ends, strict=True):
        types = "; exponent: ".join(map(listed, schema.inputs))
        extras = [f"`{name}`" for name in sorted(schema.attributes)]
        extras += ["the Indices output"] * (schema.max_outputs - 1)
        spans.setdefault((types, listed(extras)), []).extend([schema.since, end])
    return [[operator, f"{span[0]} to {span[-1]}", *row] for row, span in spans.items()]


def power_of_two(number: int) -> str:
    return f"2^{number.bit_length() - 1}"


OPERATOR_ROWS = [row for operator in schemas.SCHEMAS for row in versions(operator)]
TARGET_ROWS = [[f"`{t}`", listed(EMITTERS[t]), LIMITATIONS.get(t, "Nothing")] for t in EMITTERS]
LIMIT_ROWS = [
    ["Opset", str(schemas.NEWEST_OPSET)],
    ["Rank", str(schemas.MAX_RANK)],
    ["Elements of a tensor, or taps of a window", power_of_two(schemas.MAX_ELEMENTS)],
    ["A stride, a pad, or a dilated kernel along one axis", power_of_two(pool.MAX_EXTENT)],
    ["LpPool's `p`", power_of_two(pool.MAX_P)],
]

print(f"""# What is supported

<!-- Generated: python scripts/support_table.py > docs/support.md -->

Any size may be dynamic; the rank must be known. A node outside these tables gets a diagnostic.

## Operators

{table(["Operator", "Opsets", "Element types", "Attributes"], OPERATOR_ROWS)}

## Targets

{table(["Target", "Operators", "Valid nodes that it refuses"], TARGET_ROWS)}

[torch.md](torch.md) says which of the `torch` target's output linalg, TOSA and StableHLO take, and
[testing.md](testing.md) which element types IREE's GPU targets lack.

## Limits

Below these, the size of the emitted IR has a fixed bound, whatever the kernel's or tensor's size.

{table(["What", "At most"], LIMIT_ROWS)}""")
