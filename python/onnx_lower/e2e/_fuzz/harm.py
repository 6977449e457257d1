"""Find out whether a case works only without our pass: on the executor, and in torch-mlir."""

import functools
import math
import resource
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import onnx
from torch_mlir import ir

from onnx_lower._check import Case
from onnx_lower._check.compare import Array
from onnx_lower._loading import InvalidModel, prepare_model
from onnx_lower.e2e._fuzz.forking import forked
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Failure, Fusion, Result
from onnx_lower.e2e._run import diagnosing
from onnx_lower.e2e._run.stages import Build
from onnx_lower.e2e._run.workspace import Workspace
from onnx_lower.executors import CompileError, mlir

_SLOWDOWN = 10
# Below this, a ratio is mostly the cost of a call and its noise, so stock isn't even compiled.
_LEAST_SECONDS = 0.004
_TIMINGS, _MOST_CALLS, _TIMING_SECONDS = 5, 30, 0.1
# They change no pass, and spare a tenth of the compiler's time.
_QUICK_FLAGS = ("--mlir-disable-threading", "--iree-llvmcpu-debug-symbols=false")

_PIPELINES = {"linalg": "linalg-on-tensors", "TOSA": "tosa", "StableHLO": "stablehlo"}
_BACKENDS_OF_TARGET = {"torch": tuple(_PIPELINES), "linalg": ("linalg",)}


def find_harm(name: str, case: Case, options: Options, workspace: Workspace) -> Result:
    """A failure that stock shares is an expected one. Stock is tried only where that decides."""
    started, result = time.monotonic(), Result(name, "passed", None)
    options = replace(options, iree_flags=[*_QUICK_FLAGS, *options.iree_flags])
    ours = _Side(case, options, workspace.artifacts)
    stock = _Side(case, replace(options, target=STOCK), workspace.artifacts / STOCK)
    harms = [*_harms(ours, stock, _BACKENDS_OF_TARGET.get(options.target, ()))]
    if harms:
        result.status = "failed"
        result.record(harms[0])
        others = (each for each in harms if each is not harms[0])
        result.notes += [f"also {each.stage}: {each.cause}" for each in others]
    elif (failure := ours.outcome.failure) and (shared := stock.outcome.failure):
        result.status = "expected-failure"
        result.record(failure)
        result.notes.append(f"stock fails too ({shared.stage}: {shared.cause})")
    result.fusions, result.lowered = ours.fusions, len(ours.fusions)
    result.seconds = time.monotonic() - started
    return result


def _harms(ours: "_Side", stock: "_Side", backends: Sequence[str]) -> Iterator[Failure]:
    failure, seconds = ours.outcome
    if failure and not stock.outcome.failure:
        yield failure
    if not failure and seconds > _LEAST_SECONDS and seconds > _SLOWDOWN * stock.outcome.seconds:
        times = " against ".join(f"{x.outcome.seconds * 1e3:.3g} ms" for x in (ours, stock))
        yield Failure("run", f"over {_SLOWDOWN} times stock's time", times)
    for backend in backends:
        if (failure := ours.conversion(backend)) and not stock.conversion(backend):
            yield failure


class _Outcome(NamedTuple):
    failure: Failure | None
    seconds: float = math.inf
    """For all data sets."""


class _Side:
    """The case with our pass, or without. What may crash or hang runs in a process of its own."""

    def __init__(self, case: Case, options: Options, folder: Path) -> None:
        self._case, self._options, self._folder = case, options, folder
        self.fusions: list[Fusion] = []

    @functools.cached_property
    def outcome(self) -> _Outcome:
        if isinstance(build := self._lowered, Failure):
            return _Outcome(build)

        def compile_and_run() -> list[tuple[list[Array], float]]:
            build.compile()
            return [_timed(build.run, data.inputs) for data in self._case.data_sets]

        try:
            runs = forked(compile_and_run, "run")
        except Failure as failure:
            return _Outcome(failure)
        for data, (results, _) in zip(self._case.data_sets, runs, strict=True):
            if mismatch := self._case.mismatch(data, results, self._options.rule):
                return _Outcome(Failure("compare", mismatch.cause, f"{data.name}, {mismatch}"))
        return _Outcome(None, sum(seconds for _, seconds in runs))

    def conversion(self, backend: str) -> Failure | None:
        """Why torch-mlir's pipeline to `backend` fails, if it does."""
        if isinstance(build := self._lowered, Failure):
            return build
        try:
            forked(functools.partial(_convert, build.executable.source, backend), "compile")
        except Failure as failure:
            return Failure("compile", f"to {backend}, {failure.cause}", failure.detail)
        return None

    @functools.cached_property
    def _lowered(self) -> Build | Failure:
        source = self._case.source
        try:
            if isinstance(source, onnx.ModelProto):
                source = prepare_model(source, check_ours=self._options.target != STOCK)
            build = Build(source, self._options, self._folder)
            self.fusions = build.lower()
        except Failure as failure:
            return failure
        except InvalidModel as error:
            return Failure("load", "refused by the loader", str(error))
        except Exception as error:  # A fault in a pattern costs this case only.
            return Failure("lower", f"internal {type(error).__name__}", traceback.format_exc())
        return build


def _timed(
    run: Callable[[Sequence[Array]], list[Array]], inputs: Sequence[Array]
) -> tuple[list[Array], float]:
    """The results, and a call's time, to which a busy machine adds little.

    Some of a few short calls run undisturbed. Longer ones count by processor time, over many calls
    since its clock may tick only every 10 ms.
    """
    times: list[float] = []
    while len(times) < _TIMINGS and sum(times) < _TIMING_SECONDS:
        started = time.perf_counter()
        results = run(inputs)
        times.append(time.perf_counter() - started)
    if min(times) < _LEAST_SECONDS / 2:
        return results, min(times)
    started, calls, spent = _processor_seconds(), 0, 0.0
    while calls < _MOST_CALLS and spent < _TIMING_SECONDS:
        run(inputs)
        calls, spent = calls + 1, _processor_seconds() - started
    return results, min(*times, spent / calls)


def _processor_seconds() -> float:
    """An executor may run the model in a child process."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def _convert(source: Path, backend: str) -> None:
    context = ir.Context()
    context.enable_multithreading(False)
    try:
        module = mlir.read(source, context)
        main = ir.SymbolTable(module.operation)["main"]
        is_onnx = "torch.onnx_meta.opset_version" in main.attributes
        front = "torch-onnx" if is_onnx else "torchdynamo-export"
        mlir.run_passes(module, f"{front}-to-torch-backend-pipeline")
        mlir.run_passes(module, f"torch-backend-to-{_PIPELINES[backend]}-backend-pipeline")
    except CompileError as error:
        raise diagnosing.compile_failure(str(error), {}, "mlir") from error
