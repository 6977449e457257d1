"""Import, lower, compile and run one prepared model. Bytecode files pass between the stages."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

import onnx
from torch_mlir import ir

import onnx_lower
from onnx_lower import _batch, _iree
from onnx_lower._compare import Array
from onnx_lower._loading import InvalidModel
from onnx_lower._user_patterns import load_patterns
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Failure, Fusion, Stage
from onnx_lower.e2e._run.diagnosing import (
    check_room,
    compile_failure,
    pattern_failure,
    run_failure,
    shorten,
)

IMPORTED, LOWERED, COMPILED = "imported.mlirbc", "lowered.mlirbc", "module.vmfb"
DIAGNOSTICS = "compile.log"

# The user's file runs once in each process, not once for each case.
_load_patterns = functools.cache(load_patterns)


class Build:
    """One model on its way through the stages, with its files in `folder`."""

    def __init__(
        self,
        model: onnx.ModelProto,
        options: Options,
        folder: Path,
        *,
        keep_ir: bool = False,
        on_stage: Callable[[Stage], None] = lambda stage: None,
    ) -> None:
        self._model, self._options, self._folder = model, options, folder
        self._keep_ir, self._on_stage = keep_ir, on_stage
        self._executable: _batch.Executable | None = None
        # Not the report itself: its locations would keep MLIR's context alive, and the weights.
        self.fusions: list[Fusion] = []
        self.notes: list[str] = []
        self.flags: Sequence[str] = _iree.compiler_flags(options.device, options.iree_flags)

    def compile(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        source = self._write_compiler_input()
        self._on_stage("compile")
        device, flags = self._options.device, self._options.iree_flags
        try:
            done = _iree.compile_file(source, self._folder / COMPILED, device=device, flags=flags)
        except _iree.CompileError as error:
            check_room(str(error))
            lowered = {each["name"] for node in self.fusions for each in node.fused}
            lowered.update(node.name for node in self.fusions)
            raise compile_failure(self._log(str(error)), self._model, lowered) from error
        self._log(done.diagnostics)
        self.flags = done.flags
        if done.note:
            self.notes.append(done.note)

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        self._on_stage("run")
        try:
            if self._executable is None:
                options = self._options
                self._executable = _batch.Executable(
                    _batch.load_program(self._folder / COMPILED, options.device, options.runner),
                    "main",
                    [_batch.element_type(value) for value in self._model.graph.output],
                )
            return self._executable.run(inputs)
        except _iree.RunError as error:
            raise run_failure(str(error)) from error

    def _write_compiler_input(self) -> Path:
        """The module, with its copy of the weights, is freed before the compiler starts."""
        self._on_stage("import")
        try:
            module = _batch.import_for(self._model, self._options.target)
        except InvalidModel as error:
            raise Failure("import", "refused by the importer", shorten(str(error))) from error
        if self._options.target == STOCK:
            return self._write(module, IMPORTED)
        if self._keep_ir:
            self._write(module, IMPORTED)
        self._on_stage("lower")
        self._lower(module)
        return self._write(module, LOWERED)

    def _lower(self, module: ir.Module) -> None:
        options = self._options
        try:
            report = _batch.lower_whole(
                module,
                options.target,
                patterns=_load_patterns(options.patterns) if options.patterns else None,
                negative_int_exponent=options.negative_int_exponent,
                vector_bits=options.vector_bits,
                fuse=options.fuse,
            )
        except onnx_lower.LoweringError as error:
            operator = next(node.operator for node in error.report.declined if node.is_error)
            raise Failure("lower", f"{operator} declined", shorten(str(error))) from error
        except _batch.NotLowered as error:
            raise Failure("lower", "node left over", str(error)) from error
        except Exception as error:
            if options.patterns and (failure := pattern_failure(error)):
                raise failure from error
            raise
        self.fusions = [_fusion(node) for node in report.lowered]
        self.notes += _batch.left_to_iree(report)

    def _log(self, diagnostics: str) -> str:
        diagnostics = diagnostics.replace(f"{self._folder}/", "")
        if diagnostics:
            (self._folder / DIAGNOSTICS).write_text(f"{diagnostics}\n", encoding="utf-8")
        return diagnostics

    def _write(self, module: ir.Module, name: str) -> Path:
        path = self._folder / name
        with path.open("wb") as file:
            module.operation.write_bytecode(file)
        if self._keep_ir:
            text = module.operation.get_asm(
                large_elements_limit=16,
                large_resource_limit=256,
                enable_debug_info=True,
                use_local_scope=True,
            )
            path.with_suffix(".mlir").write_text(text, encoding="utf-8")
        return path


def _fusion(node: onnx_lower.LoweredNode) -> Fusion:
    return Fusion(
        node.operator,
        node.name,
        [{"operator": each.operator, "name": each.name} for each in node.fused],
        [{"operator": n.operator, "name": n.name, "reason": n.reason} for n in node.unfused],
    )
