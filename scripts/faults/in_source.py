"""Faults in a copy of the patterns, each judged by the RUN lines of the lit files.

Starting a tool takes longer than a lowering. So a forked process lowers the files that reach the
changed line, and only a file whose IR has changed gets its RUN lines run.
"""

import compileall
import contextlib
import io
import multiprocessing
import py_compile
import re
import resource
import shlex
import shutil
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

from .mutations import faults

PACKAGE = Path(__file__).parents[2] / "patterns" / "onnx_lower_patterns"
NO_IR = ("driver/ledger.py", "driver/report.py")
LOWERING = re.compile(r'(?:not )?onnx-lower-opt ("[^"]*\.mlir" ?[^|<>]*?)(?: -o \S+)? *(?:\||2>|$)')
MAX_SECONDS, MAX_BYTES = 120, 2**32
"""A fault may make a lowering endless."""


def plant(files, choose, scratch):
    """Each chosen fault, and the file that notices it."""
    copy = scratch / "copy" / PACKAGE.name
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__"))
    by_hash = (
        py_compile.PycInvalidationMode.CHECKED_HASH
    )  # A fault may keep a file's size and time.
    compileall.compile_dir(copy, quiet=1, invalidation_mode=by_hash)
    names = sorted({str(path.relative_to(copy)) for path in copy.rglob("*.py")} - {*NO_IR})
    lines = {fault: at for name in names for fault, at in faults(name, (copy / name).read_text())}
    chosen = choose(list(lines))

    for file in files:
        file.environment["PYTHONPATH"] = str(copy.parent)
    sound = {file.name: _forked(_traced, copy, file) for file in files}
    files = sorted(files, key=lambda file: sound[file.name][2])
    checked = set()
    for fault in chosen:
        at = {(str(copy / fault.file), line) for line in lines[fault]}
        reaching = [(file, sound[file.name][0]) for file in files if at & sound[file.name][1]]
        reaching = reaching or [(file, None) for file in files if _is_opaque(file)]
        (copy / fault.file).write_text(fault.planted())
        try:
            failed = _forked(_first_failure, copy, reaching)
        except BrokenProcessPool:
            failed = "a crash"
        (copy / fault.file).write_text(fault.text)
        for file in (f for f in files if f.name == failed and failed not in checked):
            if not file.passes():
                sys.exit(f"{file.name} fails without any fault")
            checked.add(failed)
        yield fault, failed


def _is_opaque(file):
    """Whether it runs the patterns in a way that only a shell can."""
    rests = (LOWERING.sub("", command, count=1) for command in file.commands)
    return any("onnx-lower-opt" in rest or sys.executable in rest for rest in rests)


def _forked(function, copy, argument):
    """Calls the function in a process that imports the patterns from `copy`."""
    context = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(1, context, initializer=_enter, initargs=(copy,)) as pool:
        return pool.submit(function, argument).result()


def _enter(copy):
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    sys.path.insert(0, str(copy.parent))
    for name in [name for name in sys.modules if name.startswith("onnx_lower")]:
        del sys.modules[name]


def _traced(file):
    """What the file's lowerings give, the lines of the patterns that they run, and their time."""
    lines, start = set(), time.process_time()

    def on_line(frame, event, argument):
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    sys.settrace(lambda frame, *_: on_line if PACKAGE.name in frame.f_code.co_filename else None)
    outputs = _lowered(file)
    sys.settrace(None)
    return outputs, lines, time.process_time() - start


def _first_failure(candidates):
    for file, sound in candidates:
        if _lowered(file) != sound and not file.passes():
            return file.name
    return None


def _lowered(file):
    """All that each `onnx-lower-opt` at the start of a RUN line prints."""
    outputs = []
    for found in filter(None, map(LOWERING.match, file.commands)):
        sys.argv = ["onnx-lower-opt", *shlex.split(found[1])]
        stream = io.TextIOWrapper(io.BytesIO(), write_through=True)
        with contextlib.redirect_stdout(stream), contextlib.redirect_stderr(stream):
            try:
                from onnx_lower._opt import main

                print(main())
            except (Exception, SystemExit) as error:
                print(type(error))
        outputs.append(stream.buffer.getvalue())
    return outputs
