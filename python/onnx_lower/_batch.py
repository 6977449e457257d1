"""Lower many small models and compile them as one module, to start the compiler only once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from torch_mlir import ir

import onnx_lower
from onnx_lower._iree import CompileError, ExternalProgram, Program, compile_module
from onnx_lower._loading import InvalidModel, import_model, prepare_model
from onnx_lower._loading.graphs import all_nodes
from onnx_lower._loading.operators import is_ours


class NotLowered(Exception):
    """Our patterns left one of our nodes, which IREE would have lowered in its own way."""


@dataclass(frozen=True)
class Executable:
    """One model's function in a loaded module."""

    program: Program | ExternalProgram
    function: str
    result_types: Sequence[np.dtype[Any]]

    def run(self, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        return self.program.run(self.function, inputs, self.result_types)


def lower_model(
    model: onnx.ModelProto, target: str, context: ir.Context | None = None, **options: Any
) -> ir.Module:
    """Import a prepared model and lower every node of ours. `options` go to `lower`."""
    module = import_model(model, context)
    lowered = len(onnx_lower.lower(module, target=target, **options).lowered)
    ours = sum(map(is_ours, all_nodes(model.graph.node)))
    if lowered != ours:
        raise NotLowered(f"the patterns lowered {lowered} of {ours} nodes")
    return module


def merge_modules(modules: Sequence[ir.Module]) -> bytes:
    """The bytecode of one module in which `main` of module number K is named `model_K`."""
    merged = ir.Module.create(ir.Location.unknown(modules[0].context))
    for number, module in enumerate(modules):
        for op in module.body.operations:
            copy = op.operation.clone(ir.InsertionPoint(merged.body))
            if ir.SymbolTable.get_symbol_name(copy).value == "main":
                ir.SymbolTable.set_symbol_name(copy, f"model_{number}")
    stream = BytesIO()
    merged.operation.write_bytecode(stream)
    return stream.getvalue()


def compile_batch(
    models: Sequence[onnx.ModelProto],
    target: str,
    *,
    device: str = "cpu",
    flags: Sequence[str] = (),
    runner: Sequence[str] = (),
    **options: Any,
) -> list[Executable | Exception]:
    """For each model its executable, or the error that stopped that model alone.

    `flags` go to iree-compile. With a `runner`, that `iree-run-module` runs the models.
    """
    context = ir.Context()
    outcomes: dict[int, Executable | Exception] = {}
    modules: dict[int, ir.Module] = {}
    result_types: dict[int, list[np.dtype[Any]]] = {}
    for index, model in enumerate(models):
        try:
            prepared = prepare_model(model)
            modules[index] = lower_model(prepared, target, context, **options)
            result_types[index] = [element_type(value) for value in prepared.graph.output]
        except (InvalidModel, NotLowered, onnx_lower.LoweringError) as error:
            outcomes[index] = error

    groups = [list(modules)] if modules else []
    while groups:
        group = groups.pop()
        try:
            merged = merge_modules([modules[i] for i in group])
            vmfb = compile_module(merged, device=device, flags=flags)
        except CompileError as error:
            if len(group) == 1:
                outcomes[group[0]] = error
            else:
                groups += [group[: len(group) // 2], group[len(group) // 2 :]]
            continue
        load = partial(ExternalProgram, runner) if runner else Program
        program = load(vmfb, device=device)
        for number, index in enumerate(group):
            outcomes[index] = Executable(program, f"model_{number}", result_types[index])
    return [outcomes[index] for index in range(len(models))]


def element_type(value: onnx.ValueInfoProto) -> np.dtype[Any]:
    return onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type)
