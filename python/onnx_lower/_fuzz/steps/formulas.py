"""How exporters spell reductions, norms and activations. These look at no data."""

from collections.abc import Iterable

from onnx_lower._fuzz.drawing.builder import Builder

REDUCTIONS = ("ReduceMean", "ReduceMean", "ReduceSum", "ReduceMax", "ReduceL2")
"""To choose from: means are twice as common."""


def reduce(builder: Builder, op_type: str, x: str, axes: Iterable[int], keeps: bool = True) -> str:
    if builder.opset < 18 and op_type != "ReduceSum":
        return builder.add(op_type, x, axes=[*axes], keepdims=int(keeps))
    return builder.add(op_type, x, builder.constant([*axes]), keepdims=int(keeps))


def apply(builder: Builder, op_type: str, x: str, number: float) -> str:
    """A node whose second operand is `number`."""
    return builder.add(op_type, x, builder.number(number, x))


def centre(builder: Builder, x: str, axes: Iterable[int]) -> tuple[str, str]:
    """The mean, and `x` less that."""
    mean = reduce(builder, "ReduceMean", x, axes)
    return mean, builder.add("Sub", x, mean)


def squared_size(builder: Builder, x: str, axes: Iterable[int], kind: str = "rms") -> str:
    """The sum of the squares for the `kind` "l2", and their mean for any other norm."""
    op_type = "ReduceSum" if kind == "l2" else "ReduceMean"
    return reduce(builder, op_type, apply(builder, "Pow", x, 2), axes)


def gated(builder: Builder, x: str, op_type: str) -> str:
    """With Sigmoid, this is SiLU."""
    return builder.add("Mul", x, builder.add(op_type, x))
