"""Run one case from start to end, in a worker process."""

import time
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from onnx_lower._compare import Array, largest_errors
from onnx_lower._loading import InvalidModel, read_model
from onnx_lower.e2e._cases.data_sets import DataSet, write_case, write_model
from onnx_lower.e2e._cases.finding import Case
from onnx_lower.e2e._cases.loaded import LoadedCase, load_case
from onnx_lower.e2e._locate.search import locate
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import ErrorSize, Failure, Result, Stage
from onnx_lower.e2e._run.commands import PREPARED, write_commands
from onnx_lower.e2e._run.diagnosing import NO_ROOM
from onnx_lower.e2e._run.judging import Judge
from onnx_lower.e2e._run.stages import Build
from onnx_lower.e2e._run.workspace import Workspace

Check = Callable[[int, Sequence[Array]], str | None]
"""Says what is wrong with the results of the data set with this number."""


def run_case(
    case: Case, options: Options, workspace: Workspace, check: Check | None = None
) -> Result:
    """`check` takes the place of the tolerances."""
    result = Result(case.name)
    started = time.monotonic()
    try:
        _Run(case, options, workspace, result, check).check()
    except InvalidModel as error:
        result.status = "invalid"
        result.record(Failure("load", "invalid input", str(error)))
    except MemoryError as error:
        _record_accident(result, "out of memory", f"{case.model}: out of memory. {error}")
    except Exception as error:  # A fault in a pattern or a library costs this case only.
        if isinstance(error, OSError) and error.errno in NO_ROOM:
            raise  # It is no verdict on the case, and the next one would fare no better.
        _record_accident(result, f"internal {type(error).__name__}", traceback.format_exc())
    result.seconds = time.monotonic() - started
    return result


def _record_accident(result: Result, cause: str, detail: str) -> None:
    if result.cause is not None:
        result.notes.append(f"--locate stopped: {detail}")
        return
    result.cause, result.detail = cause, detail
    if result.stage == "load":
        result.status = "invalid"


class _Run:
    def __init__(
        self,
        case: Case,
        options: Options,
        workspace: Workspace,
        result: Result,
        check: Check | None,
    ) -> None:
        self._check = check
        self._case, self._options, self._workspace, self._result = case, options, workspace, result

    def check(self) -> None:
        options, result, workspace = self._options, self._result, self._workspace
        self._enter("load")
        loaded = load_case(self._case, options, result.notes.append)
        if options.save and not loaded.no_goldens:
            self._save(loaded)
        elif options.save:
            result.notes.append("not saved, since there are no goldens")
        build = Build(
            loaded.model,
            options,
            workspace.artifacts,
            keep_ir=bool(options.artifacts),
            on_stage=self._enter,
        )
        if options.artifacts:
            workspace.artifacts.mkdir()
            is_stock = options.target == STOCK
            write_model(workspace.artifacts / PREPARED, loaded.model, upgrade_ours=is_stock)
        data_set = loaded.data_sets[0]
        self._write_commands(data_set, build)
        try:
            self._compile(build)
            if not options.compile_only:
                if reason := loaded.no_goldens:
                    raise InvalidModel(f"{reason}\nThe model compiles, but is unchecked.")
                judge = Judge(loaded.model, options)
                for number, data_set in enumerate(loaded.data_sets):
                    self._compare(loaded, build, judge, data_set, number)
        except Failure as failure:
            result.record(failure)
            sought = Failure(failure.stage, failure.cause)  # Without a traceback to hold the build.
        else:
            result.status, result.stage = "compiled" if options.compile_only else "passed", None
            self._write_commands(loaded.data_sets[0], build)
            return
        workspace.write_checkpoint(result)
        self._write_commands(data_set, build)
        if loaded.no_goldens:
            result.notes.append(loaded.no_goldens)
        if options.locate:
            del build
            reproducer = workspace.folder / "reproducer" if options.artifacts else None
            result.culprit = locate(loaded.model, data_set, sought, options, reproducer)
            if reproducer and reproducer.exists():
                reproducer.rename(workspace.artifacts / reproducer.name)

    def _compile(self, build: Build) -> None:
        try:
            build.compile()
        finally:
            self._result.lowered = len(build.fusions)
            self._result.fusions = build.fusions
            self._result.notes += build.notes

    def _compare(
        self, loaded: LoadedCase, build: Build, judge: Judge, data_set: DataSet, number: int
    ) -> None:
        results = build.run(data_set.inputs)
        self._enter("compare")
        names = [value.name for value in loaded.model.graph.output]
        for name, got, golden in zip(names, results, data_set.goldens, strict=True):
            if got.shape == golden.shape:
                size = self._result.errors.setdefault(name, ErrorSize())
                absolute, relative = largest_errors(got, golden)
                size.absolute = max(size.absolute, absolute)
                size.relative = max(size.relative, relative)
        place = f"{data_set.name}, " if len(loaded.data_sets) > 1 else ""
        if self._check:
            if wrong := self._check(number, results):
                raise Failure("compare", "out of bounds", f"{place}{wrong}")
        elif mismatch := judge.check_all(data_set.inputs, results, data_set.goldens):
            raise Failure("compare", mismatch.cause, f"{place}{mismatch}")

    def _enter(self, stage: Stage) -> None:
        self._result.stage = stage
        self._workspace.write_checkpoint(self._result)

    def _save(self, loaded: LoadedCase) -> None:
        """The model as it came, not as it was prepared."""
        folder = Path(self._workspace.folder, "saving")
        fed = [value.name for value in loaded.model.graph.input]
        write_case(folder, read_model(self._case.model), loaded.data_sets, fed)
        self._workspace.keep_as_saved(folder)

    def _write_commands(self, data_set: DataSet, build: Build) -> None:
        if self._options.artifacts:
            write_commands(self._workspace.artifacts, data_set, self._options, build.flags)
