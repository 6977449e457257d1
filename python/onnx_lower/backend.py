"""ONNX's standard backend interface, on our patterns and an executor, by default IREE.

    from onnx_lower import backend

    outputs = backend.prepare(model, target="linalg").run([x])

The device is the host CPU. Keyword arguments are those of `onnx_lower.lower`, except that `target`
defaults to "iree-cpu".
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper
from onnx.backend import base

from onnx_lower import LoweringError
from onnx_lower._loading import prepare_model
from onnx_lower._loading.graphs import (
    default_inputs,
    describe_type,
    dims_agree,
    dims_of,
    fed_inputs,
    runtime_inputs,
)
from onnx_lower.executors._batch import Executable, compile_batch, element_type

__all__ = ["Backend", "prepare", "run_model", "run_node", "supports_device"]


class _PreparedModel(base.BackendRep):
    def __init__(self, model: onnx.ModelProto, target: str, options: Mapping[str, Any]) -> None:
        self._target, self._options = target, options
        self._outputs = base.namedtupledict("Outputs", [value.name for value in model.graph.output])
        self._required = tuple(value.name for value in runtime_inputs(model.graph))
        self._executables = {self._required: self._compile(model, self._required)}
        # Only a default that is fed needs the whole model again.
        self._model = onnx.ModelProto()
        if default_inputs(model):
            self._model.CopyFrom(model)
        else:
            self._model.graph.input.extend(runtime_inputs(model.graph))

    def run(self, inputs: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Take arrays in the graph's order or by name. The results can be indexed both ways.

        Defaults are compiled in, so the first run that feeds one compiles the model again.
        """
        if kwargs:
            raise TypeError(f"run takes no options, but got {', '.join(kwargs)}")
        fed = self._fed_by(inputs)
        names = tuple(value.name for value in fed)
        arrays = _in_order(inputs, names)
        for value, array in zip(fed, arrays, strict=True):
            if array.dtype != element_type(value) or not dims_agree(
                dims_of(value.type), array.shape
            ):
                raise ValueError(
                    f"input {value.name!r} is {array.dtype}{list(array.shape)}, "
                    f"but the model takes {describe_type(value.type)}"
                )
        if names not in self._executables:
            self._executables[names] = self._compile(self._model, names)
        return self._outputs(*self._executables[names].run(arrays))

    def _fed_by(self, inputs: Any) -> list[onnx.ValueInfoProto]:
        if isinstance(inputs, Mapping):
            names = {value.name for value in default_inputs(self._model)} & set(inputs)
            names.update(self._required)
            return [value for value in self._model.graph.input if value.name in names]
        return fed_inputs(self._model, 1 if isinstance(inputs, np.ndarray) else len(inputs))

    def _compile(self, model: onnx.ModelProto, fed: Sequence[str]) -> Executable:
        if len(fed) > len(self._required):
            model = prepare_model(model, fed=fed)
        [outcome] = compile_batch([model], self._target, **self._options)
        if isinstance(outcome, LoweringError):
            # The loader knows which node lost a rank.
            prepare_model(model, note=outcome.add_note)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


class Backend(base.Backend):
    """The module's functions as a class, for callers that want one."""

    @classmethod
    def prepare(cls, model: onnx.ModelProto, device: str = "CPU", **kwargs: Any) -> base.BackendRep:
        """Compile `model`. A node of ours that can't be lowered raises `LoweringError`."""
        if not cls.supports_device(device):
            raise ValueError(f"device {device!r} is not supported: use CPU")
        target = kwargs.pop("target", "iree-cpu")
        # ONNX's test runner passes a test's own tolerances along.
        options = {name: value for name, value in kwargs.items() if name not in ("rtol", "atol")}
        return _PreparedModel(model, target, options)

    @classmethod
    def run_node(
        cls,
        node: onnx.NodeProto,
        inputs: Any,
        device: str = "CPU",
        outputs_info: Sequence[tuple[np.dtype[Any], tuple[int, ...]]] | None = None,
        **kwargs: Any,
    ) -> tuple[Any, ...]:
        """Run one node at `opset_version`, by default ONNX's newest. Output types are inferred."""
        opset = kwargs.pop("opset_version", onnx.defs.onnx_opset_version())
        names = [name for name in node.input if name]
        feeds = dict(zip(names, _in_order(inputs, names), strict=True))
        outputs = [name for name in node.output if name]
        results = [helper.make_empty_tensor_value_info(name) for name in outputs]
        if outputs_info is not None:
            results = [_declare(n, *info) for n, info in zip(outputs, outputs_info, strict=True)]
        arguments = [_declare(name, array.dtype, array.shape) for name, array in feeds.items()]
        graph = helper.make_graph([node], node.op_type, arguments, results)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)])
        if outputs_info is None:
            model = onnx.shape_inference.infer_shapes(model)
        return cls.run_model(model, feeds, device, **kwargs)

    @classmethod
    def supports_device(cls, device: str) -> bool:
        return device in ("CPU", "CPU:0")


def _in_order(inputs: Any, names: Sequence[str]) -> list[NDArray[Any]]:
    if isinstance(inputs, Mapping):
        if set(inputs) != set(names):
            raise ValueError(f"the inputs are {list(names)}, but got {list(inputs)}")
        inputs = [inputs[name] for name in names]
    elif isinstance(inputs, np.ndarray):
        inputs = [inputs]
    if len(inputs) != len(names):
        raise ValueError(f"the inputs are {list(names)}, but got {len(inputs)} arrays")
    return [np.asarray(each) for each in inputs]


def _declare(name: str, dtype: np.dtype[Any], shape: Sequence[int]) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(
        name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape
    )


prepare = Backend.prepare
run_model = Backend.run_model
run_node = Backend.run_node
supports_device = Backend.supports_device
