"""The one way from models to functions that run. Many small ones can share a compile."""

import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from torch_mlir import ir

import onnx_lower
from onnx_lower._iree import (
    CompileError,
    ExternalProgram,
    Program,
    compile_bytecode,
    compile_module,
)
from onnx_lower._loading import InvalidModel, convert_loops_around, import_model, prepare_model

STOCK = "stock"
"""In place of a target: leave every node to IREE."""


class NotLowered(Exception):
    """The patterns left one of their nodes, which IREE would have lowered in its own way."""


@dataclass(frozen=True)
class Executable:
    """One model's function in a loaded module."""

    program: Program | ExternalProgram
    function: str
    result_types: Sequence[np.dtype[Any]]

    def run(self, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        return self.program.run(self.function, inputs, self.result_types)


def import_for(model: onnx.ModelProto, target: str, context: ir.Context | None = None) -> ir.Module:
    """Import a prepared model, in the form that `target` takes."""
    return import_model(model, context, upgrade_ours=target == STOCK)


def lower_whole(module: ir.Module, target: str, **options: Any) -> onnx_lower.Report:
    """`lower`, and then `NotLowered` if a node that has a pattern stayed without a word."""
    if target == STOCK:
        return onnx_lower.Report()
    if patterns := options.get("patterns"):
        convert_loops_around(module, patterns)
    report = onnx_lower.lower(module, target=target, **options)
    left = _count_nodes(module)
    left.subtract(node.operator for node in report.declined if not node.is_error)
    have_patterns = sorted({*onnx_lower.OPERATORS, *(options.get("patterns") or ())})
    if leftovers := [f"{left[name]} of {name}" for name in have_patterns if left[name] > 0]:
        raise NotLowered(f"nodes are left in the module: {', '.join(leftovers)}")
    return report


def _count_nodes(module: ir.Module) -> Counter[str]:
    counts = Counter[str]()

    def count(op: ir.Operation) -> ir.WalkResult:
        if op.name == "torch.operator":
            counts[op.attributes["name"].value.removeprefix("onnx.")] += 1
        return ir.WalkResult.ADVANCE

    module.operation.walk(count)
    return counts


def left_to_iree(report: onnx_lower.Report) -> list[str]:
    """A note for each node that was declined without being an error."""
    return [f"left to IREE: {node}" for node in report.declined if not node.is_error]


def lower_model(
    model: onnx.ModelProto, target: str, context: ir.Context | None = None, **options: Any
) -> ir.Module:
    """Import a prepared model and lower it. `options` go to `lower`, and notes to warnings."""
    module = import_for(model, target, context)
    for note in left_to_iree(lower_whole(module, target, **options)):
        warnings.warn(note, stacklevel=2)
    return module


def load_program(
    vmfb: bytes | Path, device: str, runner: Sequence[str] = ()
) -> Program | ExternalProgram:
    """`runner` is a command like `iree-run-module`, to use in place of this process."""
    return ExternalProgram(runner, vmfb, device=device) if runner else Program(vmfb, device=device)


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
            vmfb = _compile([modules[index] for index in group], device, flags)
        except CompileError as error:
            if len(group) == 1:
                outcomes[group[0]] = error
            else:
                groups += [group[: len(group) // 2], group[len(group) // 2 :]]
            continue
        program = load_program(vmfb, device, runner)
        for number, index in enumerate(group):
            outcomes[index] = Executable(program, f"model_{number}", result_types[index])
    return [outcomes[index] for index in range(len(models))]


def _compile(modules: Sequence[ir.Module], device: str, flags: Sequence[str]) -> bytes:
    """Only a model that is alone may do without the flags for speed."""
    bytecode = merge_modules(modules)
    if len(modules) > 1:
        return compile_module(bytecode, device=device, flags=flags)
    compilation = compile_bytecode(bytecode, device=device, flags=flags)
    if compilation.note:
        warnings.warn(compilation.note, stacklevel=3)
    return compilation.vmfb


def element_type(value: onnx.ValueInfoProto) -> np.dtype[Any]:
    return onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type)
