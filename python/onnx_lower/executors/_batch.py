"""The one way from modules to functions that run. Many small ones can share a compile."""

import re
import shutil
import tempfile
import warnings
import weakref
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from torch_mlir import ir

import onnx_lower
from onnx_lower._loading import InvalidModel, import_model, prepare_model
from onnx_lower.executors import Compiled, CompileError, Executor, RunError
from onnx_lower.executors._choosing import STOCK as STOCK
from onnx_lower.executors._choosing import choose_executor as choose_executor
from onnx_lower.executors._modules import merge_modules as merge_modules
from onnx_lower.executors._modules import parse
from onnx_lower_patterns.driver.leaving import NOT_CHOSEN
from onnx_lower_patterns.ir.node import name_of

LOWERED = "lowered.mlirbc"

Source = onnx.ModelProto | Path | str
"""A prepared ONNX model, or MLIR whose function is `main`, as a file or as text."""


class NotLowered(Exception):
    """The patterns left one of their nodes, which the executor would lower in its own way."""


class Executable:
    """A lowered module, in a file so that the module itself and its weights can be freed."""

    compiled: Compiled | CompileError | None = None
    """Set by `compile_together`."""

    def __init__(self, module: ir.Module, source: Path | None = None) -> None:
        if source is None:
            source = Path(tempfile.mkdtemp(prefix="onnx-lower-"), LOWERED)
            weakref.finalize(self, shutil.rmtree, source.parent, ignore_errors=True)
        self.source = source
        write_bytecode(module, source)
        signature = ir.SymbolTable(module.operation)["main"].attributes["function_type"].value
        self._unsigned = [re.search(r"ui(\d+)>", str(each)) for each in signature.results]

    def run(self, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        """Compilers' integers have no sign, so that is restored. Nothing else is converted."""
        assert isinstance(self.compiled, Compiled)
        results = self.compiled.run(inputs)
        if len(results) != len(self._unsigned):
            raise RunError(f"got {len(results)} results, but main has {len(self._unsigned)}")
        return [
            array.view(f"uint{bits[1]}") if bits and array.dtype == f"int{bits[1]}" else array
            for array, bits in zip(results, self._unsigned, strict=True)
        ]


def write_bytecode(module: ir.Module, path: Path) -> None:
    with path.open("wb") as file:
        module.operation.write_bytecode(file)


def compile_together(batch: Sequence[Executable], executor: Executor) -> None:
    for each, compiled in zip(batch, executor([each.source for each in batch]), strict=True):
        each.compiled = compiled


def import_for(source: Source, target: str, context: ir.Context | None = None) -> ir.Module:
    """The module in the form that `target` takes."""
    if not isinstance(source, onnx.ModelProto):
        return parse(source, context)
    return import_model(source, context, upgrade_ours=target == STOCK)


def lower_whole(module: ir.Module, target: str, **options: Any) -> onnx_lower.Report:
    """`lower`, and then `NotLowered` if a node that has a pattern stayed without a word."""
    if target == STOCK:
        return onnx_lower.Report()
    report = onnx_lower.lower(module, target=target, **options)
    # The target torch leaves the aten ops that are right as they are, and emits others.
    left = Counter(x for _, x in nodes(module) if target != "torch" or not x.startswith("aten."))
    left.subtract(node.operator for node in report.declined)
    left.subtract(node.operator for node in report.left if node.reason != NOT_CHOSEN)
    have_patterns = sorted({*onnx_lower.OPERATORS, *(options.get("patterns") or ())})
    if leftovers := [f"{left[name]} of {name}" for name in have_patterns if left[name] > 0]:
        raise NotLowered(f"nodes are left in the module: {', '.join(leftovers)}")
    return report


def nodes(module: ir.Module) -> list[tuple[str, str]]:
    """The name and the operator of each `torch.operator` and aten op."""
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if op.name.startswith(("torch.operator", "torch.aten.")):
            found.append((getattr(op.location, "name_str", ""), name_of(op)))
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit)
    return found


def lower_model(
    model: onnx.ModelProto, target: str, context: ir.Context | None = None, **options: Any
) -> ir.Module:
    """Import a prepared model and lower it. `options` go to `lower`."""
    module = import_for(model, target, context)
    lower_whole(module, target, **options)
    return module


def compile_batch(
    models: Sequence[onnx.ModelProto], target: str, *, executor: str = "iree", **options: Any
) -> list[Executable | Exception]:
    """For each model its executable, or the error that stopped that model alone.

    `options` go to `lower`, but for those of `choose_executor`.
    """
    iree = {x: options.pop(x) for x in ("device", "flags", "runner", "tuned") if x in options}
    context = ir.Context()
    outcomes: list[Executable | Exception] = []
    for model in models:
        try:
            outcomes.append(
                Executable(lower_model(prepare_model(model), target, context, **options))
            )
        except (InvalidModel, NotLowered, onnx_lower.LoweringError) as error:
            outcomes.append(error)
    batch = [each for each in outcomes if isinstance(each, Executable)]
    compile_together(batch, choose_executor(executor, **iree))
    for each in batch:
        if isinstance(each.compiled, CompileError):
            outcomes[outcomes.index(each)] = each.compiled
        elif each.compiled and each.compiled.note:
            warnings.warn(each.compiled.note, stacklevel=2)
    return outcomes


def element_type(value: onnx.ValueInfoProto) -> np.dtype[Any]:
    return onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type)
