"""Find out whether a case works only without our pass: on the executor, and in torch-mlir."""

import functools
import math
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from torch_mlir import ir

from onnx_lower._check.compare import Array
from onnx_lower._random_graphs.graph import GraphCase
from onnx_lower.e2e._fuzz.forking import forked
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Failure, Result
from onnx_lower.e2e._run import diagnosing
from onnx_lower.e2e._run.stages import Build
from onnx_lower.executors import CompileError, mlir
from onnx_lower.executors._batch import Source

SLOWDOWN = 10
# Below this a ratio is mostly the cost of a call and its noise, so stock isn't even compiled.
_LEAST_SECONDS = 0.004
_TIMINGS, _TIMING_SECONDS = 5, 1.0

_PIPELINES = {"linalg": "linalg-on-tensors", "TOSA": "tosa", "StableHLO": "stablehlo"}
_BACKENDS_OF = {"torch": tuple(_PIPELINES), "linalg": ("linalg",)}


class _Outcome(NamedTuple):
    failure: Failure | None = None
    seconds: float = math.inf


def find_harm(
    name: str, drawn: GraphCase, source: Source, options: Options, folder: Path
) -> Result:
    """A failure that stock shares is an expected one. Stock is tried only where that decides."""
    started = time.monotonic()
    ours = _Side(drawn, source, options, folder / "ours")
    stock = _Side(drawn, source, replace(options, target=STOCK, patterns=None), folder / STOCK)
    result, harms = Result(name, "passed", None), []
    if failure := ours.outcome.failure:
        if shared := stock.outcome.failure:
            result.status = "expected-failure"
            result.record(failure)
            result.notes.append(f"stock fails too ({shared.stage}: {shared.cause})")
        else:
            harms.append(failure)
    elif _LEAST_SECONDS < ours.outcome.seconds > SLOWDOWN * stock.outcome.seconds:
        times = " against ".join(f"{x.outcome.seconds * 1e3:.3g} ms" for x in (ours, stock))
        harms.append(Failure("run", f"over {SLOWDOWN} times stock's time", times))
    for backend in _BACKENDS_OF.get(options.target, ()):
        if (failure := ours.conversion(backend)) and not stock.conversion(backend):
            harms.append(failure)
    if harms:
        result.status = "failed"
        result.record(harms[0])
        others = (each for each in harms[1:] if each is not harms[0])
        result.notes += [f"also {each.stage}: {each.cause}" for each in others]
    result.lowered, result.seconds = ours.lowered, time.monotonic() - started
    return result


class _Side:
    """The case with our pass, or without. What may crash or hang runs in a process of its own."""

    def __init__(self, drawn: GraphCase, source: Source, options: Options, folder: Path) -> None:
        self._drawn, self._build = drawn, Build(source, options, folder)
        self.lowered = 0

    @functools.cached_property
    def _refusal(self) -> Failure | None:
        try:
            self.lowered = len(self._build.lower())
        except Failure as failure:
            return failure
        except Exception:
            return Failure("lower", "internal error", traceback.format_exc())
        return None

    @functools.cached_property
    def outcome(self) -> _Outcome:
        if self._refusal:
            return _Outcome(self._refusal)
        try:
            runs = forked(self._compile_and_run, "run")
        except Failure as failure:
            return _Outcome(failure)
        for number, (results, _) in enumerate(runs):
            if mismatch := self._drawn.mismatch(number, results):
                return _Outcome(
                    Failure("compare", "wrong values", f"data set {number}, {mismatch}")
                )
        return _Outcome(None, sum(seconds for _, seconds in runs))

    def _compile_and_run(self) -> list[tuple[list[Array], float]]:
        self._build.compile()
        return [_timed(self._build.run, inputs) for inputs, _ in self._drawn.data_sets]

    def conversion(self, backend: str) -> Failure | None:
        """Why torch-mlir's pipeline to `backend` fails, if it does."""
        if self._refusal:
            return self._refusal
        try:
            forked(functools.partial(_convert, self._build.executable.source, backend), "compile")
        except Failure as failure:
            return Failure("compile", f"to {backend}, {failure.cause}", failure.detail)
        return None


def _timed(
    run: Callable[[Sequence[Array]], list[Array]], inputs: Sequence[Array]
) -> tuple[list[Array], float]:
    """The least processor time of several runs, to which other processes add little."""
    times: list[float] = []
    while len(times) < 2 or (len(times) < _TIMINGS and sum(times) < _TIMING_SECONDS):
        started = time.process_time()
        results = run(inputs)
        times.append(time.process_time() - started)
    return results, min(times)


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
