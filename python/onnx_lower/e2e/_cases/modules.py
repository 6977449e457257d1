"""A case that comes as MLIR, or as a `torch.export` archive that becomes MLIR."""

import importlib.util
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import onnx
from torch_mlir import ir

from onnx_lower._check.compare import Array, Mismatch
from onnx_lower._check.data_sets import DataSet, read_data_set, write_data_sets
from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._cases.inputs import choose_shapes, complete_inputs, read_given_inputs
from onnx_lower.e2e._cases.loaded import check_unread_data
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Culprit, Failure
from onnx_lower.e2e._run.diagnosing import shorten
from onnx_lower.e2e._run.module_judging import ModuleJudge
from onnx_lower.executors import CompileError
from onnx_lower.executors._calling import ELEMENTS
from onnx_lower.executors._modules import read

NAME = "model.mlir"
_TENSOR = re.compile(r"!torch\.vtensor<\[([0-9?,]*)\],(\w+|complex<\w+>)>")


class ModuleSubject:
    """Like `Subject`. An ONNX model without nodes stands for the signature of `main`."""

    def __init__(
        self, case: CasePaths, options: Options, note: Callable[[str], None], scratch: Path
    ) -> None:
        self.source, self.no_goldens, exported = case.model, None, None
        with blaming(case.model):
            if options.reference != "builtin" and not case.data_sets:
                raise InvalidModel(f"--reference {options.reference} runs only ONNX models")
            if case.model.suffix.lower() == ".pt2":
                if not importlib.util.find_spec("torch"):
                    raise InvalidModel("a .pt2 file needs PyTorch, which the torch extra installs")
                from onnx_lower.e2e._cases.exported import Exported

                exported, self.source = Exported(case.model), scratch / NAME
                text = exported.module().operation.get_asm()
        if exported:
            self.source.write_text(text, encoding="utf-8")
        with blaming(case.model):
            model, self._judge = read_main(self.source)
        self._signature = model
        self.outputs = [value.name for value in model.graph.output]
        check_unread_data(case, options, note)
        stored = (read_data_set(folder, model) for folder in case.data_sets)
        self.data_sets = [each.fitted(model.graph, model) for each in stored]
        if self.data_sets:
            return
        with blaming(case.model):
            inputs = _inputs(model, exported.examples() if exported else [], options, note)
            self.data_sets = [DataSet(inputs, goldens := exported.run(inputs) if exported else [])]
            if not exported:
                self.no_goldens = f"{case.model}: MLIR has no reference, so it needs a data set"
            elif len(goldens) != len(self.outputs):
                raise InvalidModel("it changes its inputs or buffers; export it in eval mode")

    def mismatch(self, data: DataSet, results: Sequence[Array], ran: Options) -> Mismatch | None:
        return self._judge.check(data.inputs, results, data.goldens, ran.rtol, ran.atol)

    def save(self, folder: Path) -> None:
        """An archive is saved as MLIR too, so that the case runs without PyTorch."""
        folder.mkdir()
        shutil.copyfile(self.source, folder / NAME)
        write_data_sets(folder, self._signature, self.data_sets)

    def write_source(self, folder: Path) -> str:
        return Path(shutil.copyfile(self.source, folder / "prepared.mlir")).name

    def locate(self, data: DataSet, failure: Failure, reproducer: Path | None) -> Culprit:
        return Culprit(None, None, "nothing, since --locate cuts only ONNX models", 0)


def read_main(path: Path) -> tuple[onnx.ModelProto, ModuleJudge]:
    """The signature of the module's function, and what judges its results."""
    with path.open("rb"):  # For the system's own word on a file that can't be read.
        try:
            module = read(path)
        except CompileError as error:
            raise InvalidModel(shorten(str(error))) from error
    symbols = ir.SymbolTable(module.operation)
    main = symbols["main"].operation if "main" in symbols else None
    if main is None or main.name != "func.func" or not main.regions[0].blocks:
        raise InvalidModel("the module has no function @main")
    return _signature(main), ModuleJudge(main)


def _signature(main: ir.Operation) -> onnx.ModelProto:
    types, graph = main.attributes["function_type"].value, onnx.GraphProto()
    if not types.results:
        raise InvalidModel("@main has no result")
    for role, declared in (("input", types.inputs), ("output", types.results)):
        for number, each in enumerate(declared):
            if not (found := _TENSOR.fullmatch(str(each))) or found[2] not in ELEMENTS:
                raise InvalidModel(
                    f"{role} {number} is {each}: the harness takes only a !torch.vtensor "
                    "of known rank and numeric type"
                )
            element = onnx.helper.np_dtype_to_tensor_dtype(ELEMENTS[found[2]])
            dims = [None if size == "?" else int(size) for size in found[1].split(",") if size]
            value = onnx.helper.make_tensor_value_info(f"{role}_{number}", element, dims)
            getattr(graph, role).append(value)
    return onnx.ModelProto(graph=graph)


def _inputs(
    model: onnx.ModelProto, examples: Sequence[Array], options: Options, note: Callable[[str], None]
) -> list[Array]:
    """The examples, unless the user asks for other values. Their shapes are the default then."""
    given = read_given_inputs(model, options)
    named = {value.name: x for value, x in zip(model.graph.input, examples, strict=False)}
    defaults = {name: x.shape for name, x in named.items() if name not in given}
    options = replace(options, shapes=[*(defaults | dict(options.shapes)).items()])
    shapes = choose_shapes(model.graph, given, options, note)
    given = given if options.makes_goldens else named
    return complete_inputs(model.graph, given, shapes, options.seed)
