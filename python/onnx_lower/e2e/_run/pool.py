"""Run cases in worker processes, so that a crash or a hang costs one case only."""

import contextlib
import importlib
import multiprocessing
import os
import shutil
import signal
import tempfile
from collections.abc import Generator, Sequence
from concurrent.futures import Future, as_completed
from pathlib import Path

import pebble

from onnx_lower.e2e._cases.finding import Case
from onnx_lower.e2e._options import Options, UsageError
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.workspace import Workspace


def run_cases(
    cases: Sequence[Case], options: Options
) -> Generator[tuple[Case, Result, Workspace], None, None]:
    """Results as they come. A workspace lasts until the next result is asked for."""
    with tempfile.TemporaryDirectory(prefix="onnx-lower-") as scratch:
        pool = pebble.ProcessPool(
            max(1, min(options.jobs, len(cases))),
            initializer=_start_worker,
            initargs=[scratch],
            # A forked copy of MLIR's and IREE's thread pools would hang.
            context=multiprocessing.get_context("spawn"),
        )
        pending: dict[Future[Result], tuple[Case, Workspace]] = {}
        used_workers: set[int | None] = set()
        try:
            for number, case in enumerate(cases):
                workspace = Workspace(Path(scratch, str(number)))
                task = pool.schedule(_work, [case, options, workspace], timeout=options.timeout)
                pending[task] = case, workspace
            for future in as_completed(list(pending)):
                case, workspace = pending[future]
                result = _collect(future, case, workspace, options)
                del pending[future]
                worker, _ = workspace.read_checkpoint() or (None, None)
                if result.cause == "crash" and worker in used_workers:
                    # An earlier case's wild write may be to blame. A new process will tell.
                    yield from run_cases([case], options)
                else:
                    yield case, result, workspace
                used_workers.add(worker)
                shutil.rmtree(workspace.folder, ignore_errors=True)
        finally:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()
            for _, workspace in pending.values():
                _end_processes(workspace)


def _start_worker(scratch: str) -> None:
    # With a process group of its own, the worker's compiler can be ended along with it.
    os.setpgid(0, 0)
    # What a killed worker or compiler leaves behind goes with the scratch folder.
    os.environ["TMPDIR"] = tempfile.tempdir = scratch
    # Imported now, so that no case's timeout pays for it.
    importlib.import_module("onnx_lower.e2e._fuzz.fuzzing")


def _work(case: Case, options: Options, workspace: Workspace) -> Result:
    from onnx_lower.e2e._fuzz.fuzzing import fuzz_case
    from onnx_lower.e2e._run.worker import run_case

    workspace.folder.mkdir()
    if case.fuzz_index is None:
        return run_case(case, options, workspace)
    return fuzz_case(case, case.fuzz_index, options, workspace)


def _collect(future: Future[Result], case: Case, workspace: Workspace, options: Options) -> Result:
    try:
        return future.result()
    except TimeoutError:
        cause, detail = "timeout", f"no result after {options.timeout:g} s (--timeout)"
    except pebble.ProcessExpired as error:
        cause, detail = "crash", _describe_death(error.exitcode)
    except OSError as error:
        raise _unwritable(case, options, error) from error
    result = _end_processes(workspace) or Result(case.name)
    if result.cause is None:
        result.cause, result.detail = cause, f"{case.model}: {detail}"
    else:
        result.notes.append(f"the search for a smaller case stopped: {detail}")
    if cause == "timeout":
        result.seconds = options.timeout
    return result


def _unwritable(case: Case, options: Options, error: OSError) -> UsageError:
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


def _end_processes(workspace: Workspace) -> Result | None:
    """Kill what a dead worker left running, and return how far it had got."""
    if (checkpoint := workspace.read_checkpoint()) is None:
        return None
    group, result = checkpoint
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    return result
