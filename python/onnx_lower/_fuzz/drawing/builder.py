"""The nodes of a graph while it grows."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.compare import Array
from onnx_lower._fuzz.drawing.choices import DType
from onnx_lower._fuzz.formats.onnx_model import element_type
from onnx_lower.reference._schema import domain_of


class Builder:
    """It knows each value's element type. A `Draft` knows the values too."""

    def __init__(self, rng: Random, opset: int) -> None:
        self.rng, self.opset = rng, opset
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, Array] = {}
        self._dtypes: dict[str, DType] = {}

    def add(self, op_type: str, *inputs: str, **attributes: Any) -> str:
        return self.add_results(op_type, inputs, 1, attributes)[0]

    def add_results(
        self, op_type: str, inputs: Sequence[str], count: int, attributes: dict[str, Any]
    ) -> list[str]:
        """Further results are a pool's indices, or a norm's statistics."""
        name = f"{op_type.lower().removeprefix('aten.')}{len(self.nodes)}"
        further = ["indices"] if "pool" in name else ["mean", "inverse"]
        outputs = [name, *(f"{name}_{each}" for each in further)][:count]
        domain = domain_of(op_type) or None
        node = onnx.helper.make_node(op_type, inputs, outputs, name, domain=domain, **attributes)
        self._dtypes[name] = self._infer(node)
        self._dtypes |= dict.fromkeys(outputs[1:], np.dtype(np.int64))
        self.nodes.append(node)
        return outputs

    def constant(self, value: Any, dtype: Any = np.int64) -> str:
        name = f"c{len(self.constants)}"
        self.constants[name], self._dtypes[name] = np.array(value, dtype), np.dtype(dtype)
        return name

    def number(self, value: float, like: str) -> str:
        return self.constant(value, self.dtype(like))

    def cast(self, x: str, dtype: DType) -> str:
        return self.add("Cast", x, to=element_type(dtype))

    def dtype(self, name: str) -> DType:
        return self._dtypes[name]

    def _infer(self, node: onnx.NodeProto) -> DType:
        """The type of the node's first result. This knows of no change but a Cast's."""
        if node.op_type == "Cast":
            return onnx.helper.tensor_dtype_to_np_dtype(node.attribute[0].i)
        return self.dtype(node.input[0])
