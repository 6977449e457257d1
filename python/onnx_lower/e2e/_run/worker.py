"""Run cases from start to end, in a worker process."""

import functools
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace

from onnx_lower._check import Case
from onnx_lower._check.compare import largest_errors
from onnx_lower._check.data_sets import DataSet
from onnx_lower._loading import InvalidModel, read_model
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._cases.loaded import load_case
from onnx_lower.e2e._locate.search import locate
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._report.console import printable
from onnx_lower.e2e._results import Culprit, ErrorSize, Failure, Result, Stage
from onnx_lower.e2e._run.commands import write_commands
from onnx_lower.e2e._run.diagnosing import NO_ROOM
from onnx_lower.e2e._run.stages import Build, execute
from onnx_lower.e2e._run.workspace import Workspace
from onnx_lower.executors._batch import compile_together

# IREE would compile and run a second module, for the batch's constants.
_QUICK_FLAGS = ("--iree-opt-const-eval=false",)


def run_case(case: CasePaths, options: Options, workspace: Workspace) -> Result:
    return run_batch([(case, workspace)], options)[0]


def run_batch(batch: Sequence[tuple[CasePaths, Workspace]], options: Options) -> list[Result]:
    """The cases share a compile. A failure is looked into only if its case is alone."""
    runs = [_Run(case, options, workspace) for case, workspace in batch]
    lowered = [run for run in runs if run.survives(run.load) and run.survives(run.lower)]
    if len(lowered) > 1:
        quick = replace(options, iree_flags=[*_QUICK_FLAGS, *options.iree_flags])
        for is_module in {run.is_module for run in lowered}:  # IREE reads one dialect at a time.
            alike = [run.build.executable for run in lowered if run.is_module == is_module]
            if len(alike) > 1:
                compile_together(alike, quick.make_executor())
    for run in lowered:
        run.survives(run.check)
    if len(runs) == 1 and runs[0].result.stage != "load":
        runs[0].survives(runs[0].look_into)
    return [run.result for run in runs]


class _Run:
    def __init__(self, paths: CasePaths, options: Options, workspace: Workspace) -> None:
        self._paths, self._options, self._workspace = paths, options, workspace
        self._failure: Failure | None = None
        self.result = Result(paths.name)
        self.is_module = paths.is_module

    def survives(self, step: Callable[[], None]) -> bool:
        result, started = self.result, time.monotonic()
        try:
            step()
        except Failure as failure:
            result.record(failure)
            # Without a traceback to hold the module.
            self._failure = Failure(failure.stage, failure.cause)
        except InvalidModel as error:
            result.status = "invalid"
            result.record(Failure("load", "invalid input", str(error)))
        except MemoryError as error:
            self._record_accident("out of memory", f"{self._paths.model}: out of memory. {error}")
        except Exception as error:  # A fault in a pattern or a library costs this case only.
            if isinstance(error, OSError) and error.errno in NO_ROOM:
                raise  # It is no verdict on the case, and the next one would fare no better.
            self._record_accident(f"internal {type(error).__name__}", traceback.format_exc())
        result.seconds += time.monotonic() - started
        return result.cause is None

    def load(self) -> None:
        options, workspace = self._options, self._workspace
        self._enter("load")
        case, self._no_goldens = load_case(self._paths, options, self.result.notes.append)
        self._case, self._data_set = case, case.data_sets[0]
        if options.save and self._no_goldens:
            self.result.notes.append("not saved, since there are no goldens")
        elif options.save:
            self._save()
        self.build = Build(case.source, options, workspace.artifacts, on_stage=self._enter)
        if options.artifacts:
            stem, is_stock = workspace.artifacts / "prepared", options.target == STOCK
            self._source_name = case.write_source(stem, upgrade_ours=is_stock).name
        self._write_commands()

    def lower(self) -> None:
        self.result.fusions = self.build.lower()
        self.result.lowered = len(self.result.fusions)

    def check(self) -> None:
        self.build.compile()
        self.result.notes += filter(None, [*self.build.left_to_backend, self.build.note])
        self._write_commands()
        if not self._options.compile_only:
            if reason := self._no_goldens:
                raise InvalidModel(f"{reason}\nThe model compiles, but is unchecked.")
            for data_set in self._case.data_sets:
                self._data_set = data_set
                self._compare(self.build, data_set, self.result.errors)
        self.result.status = "compiled" if self._options.compile_only else "passed"
        self.result.stage = None

    def look_into(self) -> None:
        options, result, workspace = self._options, self.result, self._workspace
        if (failure := self._failure) is None:
            return
        result.notes += filter(None, [self._no_goldens])
        workspace.write_checkpoint(result)
        self._write_commands()
        del self.build
        if options.locate:
            reproducer = workspace.folder / "reproducer" if options.artifacts else None
            result.culprit = locate(
                self._case, self._data_set, failure, options, reproducer, self._show_progress
            )
            if reproducer and reproducer.exists():
                reproducer.rename(workspace.artifacts / reproducer.name)
            workspace.write_checkpoint(result)
        can_judge = options.second_opinion and not self._no_goldens
        if can_judge and failure.stage in ("compile", "run", "compare"):
            self._ask_mlir()

    def _show_progress(self, so_far: Culprit) -> None:
        """The checkpoint is the result if time runs out."""
        self.result.culprit = so_far
        self._workspace.write_checkpoint(self.result)
        step = f"locating in {self.result.name}, compile {so_far.compiles + 1}"
        print(printable(f"{step}: {so_far.description}"), file=sys.stderr, flush=True)

    def _save(self) -> None:
        """An ONNX model is saved as it came. An archive becomes MLIR, to run without PyTorch."""
        case, draft = self._case, self._workspace.folder / "saving"
        source = case.source if self.is_module else read_model(self._paths.model)
        Case(source, case.data_sets).write(draft, fed=case.graph.inputs)
        self._workspace.keep_as_saved(draft)

    def _ask_mlir(self) -> None:
        target = "vector" if self._options.target == "iree-cpu" else self._options.target
        options = replace(self._options, executor="mlir", target=target, artifacts=None)
        build = Build(self._case.source, options, self._workspace.folder / "mlir")
        try:
            build.compile()
            self._compare(build, self._data_set, {})
        except Failure as failure:
            self.result.on_mlir = "wrong" if failure.stage == "compare" else "failed"
            outcome = f"fails too ({failure.stage}: {failure.cause})"
        else:
            self.result.on_mlir, outcome = "right", "gets it right"
        self.result.notes.append(f"without IREE, --executor mlir --target {target} {outcome}")

    def _compare(self, build: Build, data_set: DataSet, errors: dict[str, ErrorSize]) -> None:
        results, case = build.run(data_set.inputs), self._case
        build.on_stage("compare")
        names = [value.name for value in case.graph.signature.graph.output]
        for name, got, golden in zip(names, results, data_set.goldens, strict=True):
            if got.shape == golden.shape:
                so_far = errors.get(name, ErrorSize())
                absolute, relative = largest_errors(got, golden)
                errors[name] = ErrorSize(
                    max(so_far.absolute, absolute), max(so_far.relative, relative)
                )
        in_pieces = functools.partial(execute, build.options)
        if mismatch := case.mismatch(data_set, results, build.options.rule, in_pieces):
            place = f"{data_set.name}, " if len(case.data_sets) > 1 else ""
            raise Failure("compare", mismatch.cause, f"{place}{mismatch}")

    def _record_accident(self, cause: str, detail: str) -> None:
        if self.result.cause is not None:
            self.result.notes.append(f"looking into the failure stopped: {detail}")
            return
        self.result.cause, self.result.detail = cause, detail
        if self.result.stage == "load":
            self.result.status = "invalid"

    def _enter(self, stage: Stage) -> None:
        self.result.stage = stage
        self._workspace.write_checkpoint(self.result)

    def _write_commands(self) -> None:
        if self._options.artifacts:
            write_commands(self.build, self._source_name, self._data_set)
