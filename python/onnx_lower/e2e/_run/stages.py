"""Import, lower, compile and run one model, and say at which of these stages it fails."""

import functools
import tempfile
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from torch_mlir import ir

import onnx_lower
from onnx_lower._check.compare import Array
from onnx_lower._commands.user_code import load_patterns
from onnx_lower._loading import InvalidModel
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Failure, Fusion, Stage
from onnx_lower.e2e._run import diagnosing
from onnx_lower.executors import CompileError, RunError, _batch

IMPORTED = "imported.mlirbc"

# The user's file runs once in each process, not once for each case.
_load_patterns = functools.cache(load_patterns)


class Build:
    """One model on its way through the stages, with its files in `folder`."""

    def __init__(
        self,
        source: _batch.Source,
        options: Options,
        folder: Path,
        on_stage: Callable[[Stage], None] = lambda stage: None,
    ) -> None:
        self._source, self.options, self.folder, self.on_stage = source, options, folder, on_stage
        self._operators: dict[str, str] | None = None
        self.note: str | None = None
        self.left_to_backend: list[str] = []
        folder.mkdir(parents=True, exist_ok=True)

    def lower(self) -> list[Fusion]:
        """Not the report itself: its locations would keep MLIR's context alive, and the weights."""
        self.on_stage("import")
        try:
            module = _batch.import_for(self._source, self.options.target)
        except InvalidModel as error:
            detail = diagnosing.shorten(str(error))
            raise Failure("import", "refused by the importer", detail) from error
        self._keep(module, IMPORTED)
        self.on_stage("lower")
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "left .* to the backend")  # They become notes.
            report = self._apply_patterns(module)
        self.left_to_backend = [str(node) for node in report.declined]
        self._operators = {name: x for name, x in _batch.nodes(module) if not x.startswith("aten.")}
        name = IMPORTED if self.options.target == STOCK else _batch.LOWERED
        self._keep(module, name)
        self.executable = _batch.Executable(module, self.folder / name)
        return [_fusion(node) for node in report.lowered]

    def compile(self) -> None:
        """Does what `lower` and a shared compile have left to do."""
        if self._operators is None:
            self.lower()
        self.on_stage("compile")
        if self.executable.compiled is None:
            _batch.compile_together([self.executable], self.options.make_executor())
        if isinstance(compiled := self.executable.compiled, CompileError):
            raise self._compile_failure(str(compiled))
        if compiled and compiled.first_error and self._stock_compiles():
            failure = self._compile_failure(compiled.first_error)
            blame = "Under the same flags, the model compiles without our pass."
            raise Failure("compile", failure.cause, f"{failure.detail}\n{blame}")
        if compiled:
            self._log(compiled.diagnostics)
            self.note = compiled.note

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        self.on_stage("run")
        try:
            return self.executable.run(inputs)
        except RunError as error:
            raise diagnosing.run_failure(str(error)) from error

    def _compile_failure(self, diagnostics: str) -> Failure:
        log = self._log(diagnostics)
        return diagnosing.compile_failure(log, self._operators or {}, self.options.executor)

    def _stock_compiles(self) -> bool:
        """At the first attempt. If it does, a second attempt would hide a fault of ours."""
        if self.options.target == STOCK:
            return False
        try:
            stock = _batch.Executable(_batch.import_for(self._source, STOCK))
        except InvalidModel:
            return False
        _batch.compile_together([stock], self.options.make_executor(retries=False))
        return not isinstance(stock.compiled, CompileError)

    def _apply_patterns(self, module: ir.Module) -> onnx_lower.Report:
        options = self.options
        try:
            return _batch.lower_whole(module, options.target, **options.for_lower(_load_patterns))
        except onnx_lower.LoweringError as error:
            cause = f"{error.report.errors[0].operator} declined"
            raise Failure("lower", cause, diagnosing.shorten(str(error))) from error
        except _batch.NotLowered as error:
            raise Failure("lower", "node left over", str(error)) from error
        except Exception as error:
            if options.patterns and (failure := diagnosing.pattern_failure(error)):
                raise failure from error
            raise

    def _log(self, diagnostics: str) -> str:
        diagnosing.check_room(diagnostics)
        if diagnostics := diagnostics.replace(f"{self.folder}/", ""):
            (self.folder / "compile.log").write_text(f"{diagnostics}\n", encoding="utf-8")
        return diagnostics

    def _keep(self, module: ir.Module, name: str) -> None:
        if self.options.artifacts:
            _batch.write_bytecode(module, self.folder / name)
            text = module.operation.get_asm(
                large_elements_limit=16,
                large_resource_limit=256,
                enable_debug_info=True,
                use_local_scope=True,
            )
            (self.folder / name).with_suffix(".mlir").write_text(text, encoding="utf-8")


def execute(options: Options, source: _batch.Source, inputs: Sequence[Array]) -> list[Array] | str:
    """With `options` bound, it runs the pieces that the judge asks for."""
    with tempfile.TemporaryDirectory() as folder:
        build = Build(source, replace(options, artifacts=None), Path(folder))
        try:
            build.compile()
            return build.run(inputs)
        except Failure as failure:
            return f"{failure.stage} fails: {failure.detail}"


def _fusion(node: onnx_lower.LoweredNode) -> Fusion:
    return Fusion(
        node.operator,
        node.name,
        [{"operator": each.operator, "name": each.name} for each in node.fused],
        [{"operator": n.operator, "name": n.name, "reason": n.reason} for n in node.unfused],
        [{"name": each.name, "reason": each.reason} for each in node.guards],
        node.schedule,
    )
