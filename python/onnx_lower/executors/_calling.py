"""Call the `main` of an ExecutionEngine on arrays."""

import contextlib
import ctypes
import faulthandler
import itertools
import multiprocessing
import os
import signal
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

import ml_dtypes
import numpy as np
from numpy.typing import NDArray
from torch_mlir import ir

from onnx_lower.executors import RunError

ELEMENTS: dict[str, np.dtype[Any]] = {
    "i1": np.dtype(bool),
    **{f"{sign}i{bits}": np.dtype(f"int{bits}") for sign in ("s", "") for bits in (8, 16, 32, 64)},
    **{f"ui{bits}": np.dtype(f"uint{bits}") for bits in (8, 16, 32, 64)},
    **{f"f{bits}": np.dtype(f"float{bits}") for bits in (16, 32, 64)},
    **{f"complex<f{bits}>": np.dtype(f"complex{2 * bits}") for bits in (32, 64)},
    "bf16": np.dtype(ml_dtypes.bfloat16),
    **{
        f"f8{kind}": np.dtype(getattr(ml_dtypes, f"float8_{kind.lower()}"))
        for kind in ("E4M3FN", "E4M3FNUZ", "E5M2", "E5M2FNUZ", "E8M0FNU")
    },
}
"""NumPy's type for each of MLIR's."""
_CACHE_LINE_BYTES = 64
_free = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(("free", ctypes.CDLL(None)))


class Main:
    """Each call runs in a forked process, so a crash or a leak of the code ends with the call."""

    def __init__(self, engine: Any, results: Sequence[ir.Type]) -> None:
        self._results = [(each.rank, ELEMENTS[str(each.element_type)]) for each in results]
        # A `cf.assert` that fails hands its message to `puts`.
        self._puts = ctypes.CFUNCTYPE(None, ctypes.c_char_p)(
            lambda text: self._reply(RunError(f"a check failed: {text.decode(errors='replace')}"))
        )
        engine.raw_register_runtime("puts", ctypes.cast(self._puts, ctypes.c_void_p))
        engine.lookup("main")  # This makes the machine code.
        self._engine = engine

    def __call__(self, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        receiver, self._sender = multiprocessing.Pipe(duplex=False)
        if not (child := os.fork()):
            try:
                faulthandler.disable()
                self._reply(self._invoke(inputs))
            except BaseException as error:  # It must not unwind into the parent's callers.
                self._reply(RunError(repr(error)))
        self._sender.close()
        outcome: list[NDArray[Any]] | RunError | None = None
        try:
            with receiver, contextlib.suppress(EOFError):
                outcome = receiver.recv()
        finally:
            os.kill(child, signal.SIGKILL)
            death = signal.strsignal(os.WTERMSIG(os.waitpid(child, 0)[1]) or signal.SIGKILL)
        if not isinstance(outcome, list):
            raise outcome or RunError(f"the compiled code crashed: {death}")
        return outcome

    def bound_to(self, inputs: Sequence[NDArray[Any]]) -> Callable[[], None]:
        """A bare call in this process, to be timed. It frees its results."""
        return _Call(self._engine, inputs, [rank for rank, _ in self._results]).run_and_free

    def _reply(self, outcome: object) -> NoReturn:
        try:
            self._sender.send(outcome)
        finally:
            os._exit(0)

    def _invoke(self, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        call = _Call(self._engine, inputs, [rank for rank, _ in self._results])
        call.run()
        return [_copy(x, *result) for x, result in zip(call.results, self._results, strict=True)]


class _Call:
    """The arguments of one call. A memref is two pointers, an offset, its sizes and its strides."""

    def __init__(self, engine: Any, inputs: Sequence[NDArray[Any]], ranks: Sequence[int]) -> None:
        self._engine, self._function = engine, engine.lookup("main")
        self._inputs = [_aligned(each) for each in inputs]
        self._memrefs = [
            np.array([*[x.ctypes.data] * 2, 0, *x.shape, *(n // x.itemsize for n in x.strides)])
            for x in self._inputs
        ]
        ends = np.cumsum([0, *(3 + 2 * rank for rank in ranks)])
        returned = np.zeros(ends[-1], np.intp)
        self.results = [returned[start:stop] for start, stop in itertools.pairwise(ends)]
        # The engine takes an array of pointers to the arguments, which are pointers themselves.
        self._arguments = np.array([each.ctypes.data for each in (returned, *self._memrefs)])
        self._packed = self._arguments.ctypes.data + 8 * np.arange(len(self._arguments))
        self._address = self._packed.ctypes.data

    def run(self) -> None:
        self._function(self._address)

    def run_and_free(self) -> None:
        self.run()
        for allocation in {memref.item(0) for memref in self.results}:
            _free(allocation)


def _aligned(array: NDArray[Any]) -> NDArray[Any]:
    """A contiguous copy that starts on a cache line, as MLIR's own buffers do."""
    room = np.empty(array.nbytes + _CACHE_LINE_BYTES, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE_BYTES
    copy = room[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def _copy(memref: NDArray[np.intp], rank: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    """The passes leave every result contiguous."""
    _, address, offset, *shape = memref[: 3 + rank].tolist()
    result = np.empty(shape, dtype)
    ctypes.memmove(result.ctypes.data, address + offset * dtype.itemsize, result.nbytes)
    return result
