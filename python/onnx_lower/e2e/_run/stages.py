"""Import, lower, compile and run one prepared model. Bytecode files pass between the stages."""

import re
import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path

import onnx
from torch_mlir import ir

import onnx_lower
from onnx_lower import _iree
from onnx_lower._compare import Array
from onnx_lower._loading import InvalidModel, import_model
from onnx_lower._loading.graphs import all_nodes
from onnx_lower._loading.operators import is_ours
from onnx_lower.e2e._cases.data_sets import dtype_of
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Failure, Stage

IMPORTED, LOWERED, COMPILED = "imported.mlirbc", "lowered.mlirbc", "module.vmfb"
DIAGNOSTICS = "compile.log"
_DIAGNOSTIC_LINES = 12
_LINE_WIDTH = 300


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
        self._program: _iree.Program | None = None
        self.lowered = 0

    def compile(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        source = self._write_compiler_input()
        self._on_stage("compile")
        device, flags = self._options.device, self._options.iree_flags
        try:
            _iree.compile_file(source, self._folder / COMPILED, device=device, flags=flags)
        except _iree.CompileError as error:
            diagnostics = str(error).replace(f"{self._folder}/", "")
            (self._folder / DIAGNOSTICS).write_text(f"{diagnostics}\n", encoding="utf-8")
            raise Failure("compile", _cause(diagnostics), _shorten(diagnostics)) from error

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        self._on_stage("run")
        result_types = [dtype_of(value) for value in self._model.graph.output]
        try:
            if self._program is None:
                self._program = _iree.Program(self._folder / COMPILED, device=self._options.device)
            return self._program.run("main", inputs, result_types)
        except _iree.RunError as error:
            status = re.search(r"\b([A-Z]+(?:_[A-Z]+)*); ", str(error))
            cause = f"runtime error {status[1]}" if status else "runtime error"
            raise Failure("run", cause, _shorten(str(error))) from error

    def _write_compiler_input(self) -> Path:
        """The module, with its copy of the weights, is freed before the compiler starts."""
        self._on_stage("import")
        is_stock = self._options.target == STOCK
        try:
            module = import_model(self._model, upgrade_ours=is_stock)
        except InvalidModel as error:
            raise Failure("import", "refused by the importer", _shorten(str(error))) from error
        if is_stock:
            return self._write(module, IMPORTED)
        if self._keep_ir:
            self._write(module, IMPORTED)
        self._on_stage("lower")
        self._lower(module)
        return self._write(module, LOWERED)

    def _lower(self, module: ir.Module) -> None:
        try:
            report = onnx_lower.lower(
                module,
                target=self._options.target,
                negative_int_exponent=self._options.negative_int_exponent,
            )
        except onnx_lower.LoweringError as error:
            operator = error.report.declined[0].operator
            raise Failure("lower", f"{operator} declined", _shorten(str(error))) from error
        self.lowered = len(report.lowered)
        # IREE would lower a leftover node in its own way, and the case might pass.
        ours = sum(map(is_ours, all_nodes(self._model.graph.node)))
        if self.lowered < ours:
            raise Failure("lower", "node left over", f"lowered {self.lowered} of {ours} nodes")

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


def _cause(diagnostics: str) -> str:
    """The compiler's first error, without what differs between like failures."""
    if diagnostics.startswith("iree-compile died"):
        return diagnostics.splitlines()[0]
    first = re.search(r"error: (.*)", diagnostics)
    message = first[1] if first else diagnostics.partition("\n")[0]
    message = re.sub(r"^loc\(.*?\): ", "", message)
    message = re.split(r': [%"]', message)[0]  # What follows is the op itself.
    return textwrap.shorten(re.sub(r"(?<!#)\b\d+\b", "N", message), 100, placeholder=" ...")


def _shorten(text: str) -> str:
    lines = text.splitlines()
    shown = [line[:_LINE_WIDTH] for line in lines[:_DIAGNOSTIC_LINES]]
    if len(lines) > len(shown):
        shown.append(f"... and {len(lines) - len(shown)} more lines")
    return "\n".join(shown)
