"""Runs the ops of the torch dialect on arrays: ours by the reference, the others by PyTorch."""

import importlib.util
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import ml_dtypes
import numpy as np
import onnx
from torch_mlir import ir

from onnx_lower._check.compare import Array
from onnx_lower._check.goldens.computing import NoGoldens, compute_values
from onnx_lower._loading import checking
from onnx_lower.executors._calling import ELEMENTS
from onnx_lower.reference import aten
from onnx_lower.reference._schema import domain_of
from onnx_lower_patterns.ir.node import name_of

_OPSET, _ONNX_ATTRIBUTE = "torch.onnx_meta.opset_version", "torch.onnx."
_RESOURCE = re.compile(r'^ *(\S+|".*"): "0x[0-9A-F]{8}([0-9A-F]*)",?$', re.MULTILINE)
_CHANGES_LIST = ("aten._set_item", "aten.append", "aten.insert", "aten.Delete", "aten.add_.t")
_PLUMBING: dict[str, Callable[..., Sequence[Any]]] = {
    "torch.constant.none": lambda: [None],
    "torch.prim.ListConstruct": lambda *elements: [list(elements)],
    "torch.prim.ListUnpack": lambda elements: elements,
    "torch.prim.NumToTensor.Scalar": lambda number: [np.asarray(number)],
    "torch.derefine": lambda x: [x],
    "torch.tensor_static_info_cast": lambda x: [x],
}


class Interpreter:
    def __init__(self, main: ir.Operation) -> None:
        self._main = main

    def run(self, op: ir.Operation, *operands: Any) -> Sequence[Any]:
        """The results of an op of `main`. Raises `NoGoldens` if there is no way to compute them."""
        try:
            return self._run(op, name_of(op), operands)
        except (NoGoldens, MemoryError):
            raise
        except Exception as error:  # NumPy's and PyTorch's have no base class of their own.
            cause = checking.one_line(error)[:400]
            raise NoGoldens(f"the reference can't run {name_of(op)}: {cause}") from error

    def _run(self, op: ir.Operation, operator: str, operands: Sequence[Any]) -> Sequence[Any]:
        if op.regions:
            raise NoGoldens(f"the reference can't run {operator}, which has a body")
        users = (use.owner.operation.name for each in op.results for use in each.uses)
        if any(user.removeprefix("torch.").startswith(_CHANGES_LIST) for user in users):
            raise NoGoldens("the reference can't follow a list that is changed after it is built")
        if operator in _PLUMBING:
            return _PLUMBING[operator](*operands)
        if operator.startswith(("torch.constant.", "torch.vtensor.literal")):
            return [self._attribute(op.attributes["value"])]
        if operator in (*aten.OPERATORS, *aten.NORMS):
            return aten.evaluate(operator, *operands)
        if "." not in operator:
            return self._run_onnx(op, operator, operands)
        if not importlib.util.find_spec("torch"):
            raise NoGoldens(f"{operator} needs PyTorch, which the torch extra installs")
        from onnx_lower._check.goldens.pytorch import run_operator

        return run_operator(operator.removeprefix("torch."), operands)

    def _run_onnx(self, op: ir.Operation, operator: str, operands: Sequence[Any]) -> Sequence[Any]:
        fed = {f"x{number}": x for number, x in enumerate(operands) if x is not None}
        inputs = ["" if x is None else f"x{number}" for number, x in enumerate(operands)]
        outputs = [f"y{n}" for n, each in enumerate(op.results) if "none" not in str(each.type)]
        node = onnx.helper.make_node(operator, inputs, outputs, domain=domain_of(operator))
        for name in (each for each in op.attributes if each.startswith(_ONNX_ATTRIBUTE)):
            value = self._attribute(op.attributes[name])
            value = onnx.numpy_helper.from_array(value) if isinstance(value, np.ndarray) else value
            short = name.removeprefix(_ONNX_ATTRIBUTE)
            node.attribute.append(onnx.helper.make_attribute(short, value))
        versions = {node.domain: 1} | {"": self._main.attributes[_OPSET].value}
        model = onnx.ModelProto(
            graph=onnx.GraphProto(node=[node], input=[onnx.ValueInfoProto(name=x) for x in fed]),
            opset_import=[onnx.helper.make_opsetid(*each) for each in versions.items()],
        )
        return [*map(np.asarray, compute_values(model, [*fed.values()], outputs))]

    def _attribute(self, attribute: ir.Attribute) -> Any:
        if isinstance(attribute, ir.ArrayAttr):
            return [*map(self._attribute, attribute)]
        # The bindings give a resource no class of its own.
        return attribute.value if hasattr(attribute, "value") else self._tensor(attribute)

    def _tensor(self, attribute: ir.Attribute) -> Array:
        """The bindings lend neither a resource's bytes nor bfloat16, so those are read as text."""
        element, shape = attribute.type.element_type, attribute.type.shape
        dtype, is_dense = ELEMENTS[str(element)], isinstance(attribute, ir.DenseElementsAttr)
        if is_dense and dtype != ml_dtypes.bfloat16:
            return np.array(attribute, dtype)
        body = str(attribute).partition("<")[2].rpartition("> : ")[0]
        if not is_dense or body.startswith('"0x'):
            data = bytes.fromhex(body[3:-1]) if is_dense else self._resources[body]
            return np.frombuffer(data, dtype).reshape(shape)
        words = re.findall(r"[^][, ]+", body)
        numbers = [ir.Attribute.parse(f"{x} : {element}", element.context).value for x in words]
        return np.resize(np.array(numbers, dtype), shape)

    @cached_property
    def _resources(self) -> dict[str, bytes]:
        """Each starts with its alignment, in four bytes."""
        text = str(self._main.parent).rpartition("dialect_resources:")[2]
        return {name: bytes.fromhex(digits) for name, digits in _RESOURCE.findall(text)}
