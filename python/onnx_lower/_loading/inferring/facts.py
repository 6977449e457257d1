"""What is known about a value before the model runs."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from numpy.typing import NDArray

from onnx_lower._loading import weights
from onnx_lower._loading.graphs import Dims, dims_of

Size = int | str
"""A number, or a formula in sizes that are known at run time, such as `2*s0`. "" has no name."""
Sizes = tuple[Size, ...]
MAX_FORMULA = 100


@dataclass(frozen=True, eq=False)
class Fact:
    type: onnx.TypeProto = field(default_factory=onnx.TypeProto)
    constant: NDArray[Any] | None = None
    """The data of a small tensor."""
    elements: Sizes | None = None
    """The data of an integer vector or scalar that is known in part, as a shape is."""

    @staticmethod
    def tensor(element: int, sizes: Sizes | None) -> "Fact":
        if not element:
            return Fact()
        shape = None if sizes is None else [None if size == "" else size for size in sizes]
        return Fact(onnx.helper.make_tensor_type_proto(element, shape))

    @staticmethod
    def of_constant(tensor: ir.TensorProtocol) -> "Fact":
        proto = ir.serde.serialize_tensor(tensor)
        value_type = onnx.helper.make_tensor_type_proto(proto.data_type, proto.dims)
        if weights.is_external(proto) or proto.data_type == onnx.TensorProto.STRING:
            return Fact(value_type)
        return Fact(value_type, onnx.numpy_helper.to_array(proto))

    @staticmethod
    def declared(value: ir.Value) -> "Fact":
        return Fact(ir.serde.serialize_value(value).type) if value.type else Fact()

    @property
    def is_typed(self) -> bool:
        return bool(self.element) or self.type.WhichOneof("value") not in (None, "tensor_type")

    @property
    def element(self) -> int:
        """A tensor's element type. 0 if it is unknown, or if the value is no tensor."""
        return int(self.type.tensor_type.elem_type)

    @property
    def dtype(self) -> np.dtype[Any]:
        return onnx.helper.tensor_dtype_to_np_dtype(self.element)

    @functools.cached_property
    def dims(self) -> Dims | None:
        return dims_of(self.type)

    @functools.cached_property
    def sizes(self) -> Sizes | None:
        if self.dims is None:
            return None
        return tuple(
            dim.dim_param if size is None else size
            for size, dim in zip(self.dims, self.type.tensor_type.shape.dim, strict=True)
        )

    @property
    def rank(self) -> int | None:
        return None if self.dims is None else len(self.dims)

    @property
    def is_static(self) -> bool:
        return self.dims is not None and None not in self.dims

    @property
    def integers(self) -> Sizes | None:
        """The data of an integer vector or scalar, whether it is known in whole or in part."""
        if self.constant is not None and self.constant.ndim < 2 and self.constant.dtype.kind == "i":
            return tuple(self.constant.ravel().tolist())
        return self.elements

    def with_sizes(self, sizes: Sizes | None) -> "Fact":
        if not self.element or sizes == self.sizes:
            return self
        return Fact(Fact.tensor(self.element, sizes).type, self.constant, self.elements)


FactOf = Callable[[ir.Value | None], Fact]


def is_size(size: Size) -> bool:
    """Whether it is never negative, and a formula in our names only. ONNX's begin with `unk__`."""
    if isinstance(size, int):
        return size >= 0
    return 0 < len(size) <= MAX_FORMULA and "-" not in size and "_" not in size


def broadcast(first: Sizes, second: Sizes) -> Sizes:
    """Two run-time sizes of different names give an unnamed one, since either may be 1."""
    rank = max(len(first), len(second))
    result: list[Size] = []
    for pair in zip(*((1,) * (rank - len(each)) + each for each in (first, second)), strict=True):
        sizes = set(pair) - {1}
        fixed = [size for size in sizes if isinstance(size, int)]
        if len(fixed) > 1:
            raise ValueError(f"shapes {_show(first)} and {_show(second)} can't broadcast")
        result.append(fixed[0] if fixed else "" if len(sizes) > 1 else next(iter(sizes), 1))
    return tuple(result)


def common(first: Sizes | None, second: Sizes | None) -> Sizes | None:
    """What holds for a value that may have either shape."""
    if first is None or second is None or len(first) != len(second):
        return None
    return tuple(a if a == b else "" for a, b in zip(first, second, strict=True))


def _show(sizes: Sizes) -> str:
    return f"[{','.join(str(size) if isinstance(size, int) else '?' for size in sizes)}]"
