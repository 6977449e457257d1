"""Call a function in a copy of this process, so that its crash or its hang is only a failure."""

import faulthandler
import multiprocessing
import os
import resource
import signal
import traceback
from collections.abc import Callable
from typing import TypeVar

from onnx_lower.e2e._results import Failure, Stage

T = TypeVar("T")

# Processor time, unlike the clock's, doesn't depend on what else the machine runs.
_MOST_SECONDS = 30


def forked(function: Callable[[], T], stage: Stage) -> T:
    """It returns what `function` does, or raises a `Failure`. That of a crash is at `stage`."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    if not (child := os.fork()):
        try:
            faulthandler.disable()
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_CPU, (_MOST_SECONDS, _MOST_SECONDS + 1))
            sender.send(_outcome(function, stage))
        finally:
            os._exit(0)  # It must not unwind into the parent's callers.
    sender.close()
    try:
        with receiver:
            outcome: T | Failure = receiver.recv()
    except EOFError:
        death = os.WTERMSIG(os.waitpid(child, 0)[1])
        cause = "hang" if death == signal.SIGXCPU else "crash"
        raise Failure(stage, cause, f"the process died of signal {death}") from None
    os.waitpid(child, 0)
    if isinstance(outcome, Failure):
        raise outcome
    return outcome


def _outcome(function: Callable[[], T], stage: Stage) -> T | Failure:
    try:
        return function()
    except Failure as failure:
        return failure
    except Exception as error:
        return Failure(stage, f"internal {type(error).__name__}", traceback.format_exc())
