"""Run cases in worker processes, so that a crash or a hang costs one case only."""

import importlib
import itertools
import multiprocessing
import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from multiprocessing import forkserver, resource_tracker
from multiprocessing.context import BaseContext
from pathlib import Path
from queue import SimpleQueue

import pebble

from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._options import Options, UsageError
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.workspace import Workspace

Batch = Sequence[tuple[CasePaths, Workspace]]
# A batch saves most of a compile's time for each case, so this many get one case's timeout.
_CASES_PER_TIMEOUT = 5
# A forked copy of MLIR's and IREE's thread pools would hang, so a server that has none forks.
_START_METHOD = "forkserver"
_PRELOADING = "onnx_lower.e2e._run.preloading"


def run_cases(
    cases: Sequence[CasePaths], options: Options
) -> Generator[tuple[CasePaths, Result, Workspace], None, None]:
    """Results as they come. A workspace lasts until the next result is asked for."""
    with tempfile.TemporaryDirectory(prefix="onnx-lower-", ignore_cleanup_errors=True) as scratch:
        pool = pebble.ProcessPool(
            max(1, min(options.jobs, len(cases))),
            initializer=_start_worker,
            initargs=[scratch],
            context=_started_context(),
        )
        pending: dict[Future[list[Result]], Batch] = {}
        finished: SimpleQueue[Future[list[Result]]] = SimpleQueue()
        workspaces = (Workspace(Path(scratch, str(number))) for number in itertools.count())
        in_batch: dict[str, Result] = {}

        def schedule(some: Sequence[CasePaths]) -> None:
            batch = list(zip(some, workspaces, strict=False))
            timeout = options.timeout * max(1, len(some) / _CASES_PER_TIMEOUT)
            future = pool.schedule(_work, [batch, options], timeout=timeout)
            pending[future] = batch
            future.add_done_callback(finished.put)

        try:
            with _deaf_to_ctrl_c():  # The first case starts the workers.
                for start in range(0, len(cases), options.batch):
                    schedule(cases[start : start + options.batch])
            while pending:
                batch = pending.pop(future := finished.get())
                results = _collect(future, batch, options)
                for (case, workspace), result in zip(batch, results, strict=True):
                    if result.exit_status and len(batch) > 1:
                        in_batch[case.name] = result
                        schedule([case])
                    elif result.cause == "crash" and len(cases) > 1:
                        # An earlier case's wild write may be to blame. A new process will tell.
                        yield from run_cases([case], options)
                    else:
                        yield case, _weigh(result, in_batch.get(case.name)), workspace
                    shutil.rmtree(workspace.folder, ignore_errors=True)
        finally:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def _started_context() -> BaseContext:
    """Its server imports once what each worker needs, also the one that follows a crash."""
    context = multiprocessing.get_context(_START_METHOD)
    if _START_METHOD == "forkserver":
        context.set_forkserver_preload([_PRELOADING])
        try:
            with _deaf_to_ctrl_c():
                forkserver.ensure_running()
        except OSError:  # The path of its socket may be too long.
            return multiprocessing.get_context("spawn")
    return context


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Threads and processes started here stay so. A terminal's Ctrl-C is for the harness alone."""
    resource_tracker.ensure_running()  # Its start would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(scratch: str) -> None:
    # The sentinel closes when the harness drops this worker or dies, of SIGKILL too. The shell then
    # ends the worker's process group, which its compiler is in. A thread would need the GIL.
    os.setpgid(0, 0)
    sentinel = multiprocessing.parent_process().sentinel  # type: ignore[union-attr]
    subprocess.Popen(["/bin/sh", "-c", "read _; kill -s KILL 0"], stdin=sentinel)
    # What a killed worker or compiler leaves behind goes with the scratch folder.
    os.environ["TMPDIR"] = tempfile.tempdir = scratch
    # A library's lock would otherwise have a name, and a killed worker would leave that behind.
    multiprocessing.set_start_method("fork", force=True)
    importlib.import_module(_PRELOADING)


def _work(batch: Batch, options: Options) -> list[Result]:
    from onnx_lower.e2e._fuzz.fuzzing import fuzz
    from onnx_lower.e2e._run.worker import run_batch

    for _, workspace in batch:
        workspace.folder.mkdir()
    return (fuzz if options.fuzz else run_batch)(batch, options)


def _weigh(alone: Result, in_batch: Result | None) -> Result:
    """A failure among other cases counts. A batch's crash or hang may be another case's."""
    if in_batch is None or alone.status != "passed" or in_batch.cause == "timeout":
        return alone
    result = alone if in_batch.cause == "crash" else in_batch
    result.notes.append(f"it passes alone, but not in its batch ({in_batch.cause})")
    return result


def _collect(future: Future[list[Result]], batch: Batch, options: Options) -> list[Result]:
    case, workspace = batch[0]
    try:
        return future.result()
    except TimeoutError:
        cause, detail = "timeout", f"no result after {options.timeout:g} s (--timeout)"
    except pebble.ProcessExpired as error:
        cause, detail = "crash", _describe_death(error.exitcode)
    except OSError as error:
        raise _unwritable(case, options, error) from error
    if len(batch) > 1:
        return [Result(each.name, cause=cause) for each, _ in batch]
    result = workspace.read_checkpoint() or Result(case.name)
    if result.cause is None:
        result.cause, result.detail = cause, f"{case.model}: {detail}"
    else:
        result.notes.append(f"looking into the failure stopped: {detail}")
    if cause == "timeout":
        result.seconds = options.timeout
    return [result]


def _unwritable(case: CasePaths, options: Options, error: OSError) -> UsageError:
    bound_for = " and ".join(str(each) for each in (options.save, options.artifacts) if each)
    return UsageError(
        f"{bound_for or case.model}: its files can't be written to the temporary folder "
        f"{tempfile.gettempdir()}: {error.strerror}. TMPDIR names another."
    )


def _describe_death(exit_code: int) -> str:
    if exit_code >= 0:
        return f"the process exited with status {exit_code}"
    hint = ", which often means that memory ran out" if -exit_code == signal.SIGKILL else ""
    return f"the process died of signal {-exit_code} ({signal.strsignal(-exit_code)}){hint}"
