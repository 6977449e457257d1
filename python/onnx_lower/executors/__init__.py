"""An executor compiles a lowered module and calls it on arrays. See docs/harness.md."""

import functools
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from onnx_lower._commands.user_code import load_names

__all__ = ["CompileError", "RunError"]

Run = Callable[[Sequence[NDArray[Any]]], Sequence[NDArray[Any]]]
"""Calls the module's `main`."""


class CompileError(Exception):
    """The module doesn't compile. The message holds the compiler's diagnostics."""


class RunError(Exception):
    """The module can't be loaded, or the call didn't finish."""


class BadExecutor(Exception):
    """The file or module is no executor. The message says why."""


class Compiled(NamedTuple):
    run: Run
    diagnostics: str = ""
    """All that the compiler printed, such as warnings and dumps of the IR."""
    note: str | None = None
    first_error: str | None = None
    """The diagnostics of an attempt with other flags, which failed."""


Executor = Callable[[Sequence[Path]], list[Compiled | CompileError]]
"""Compiles bytecode files, together if that is faster. An error costs only its own file."""


@functools.cache
def load_executor(name: str) -> Executor:
    """`name` is "mlir", or a file or module that defines `compile`."""
    function = load_names(f"{__name__}.mlir" if name == "mlir" else name, BadExecutor).get(
        "compile"
    )
    if not callable(function):
        raise BadExecutor(f"{name} has no function compile(source)")
    return lambda sources: [_compile(function, source) for source in sources]


def _compile(function: Callable[[Path], Run], source: Path) -> Compiled | CompileError:
    try:
        run = _blaming(CompileError, function, source)
    except CompileError as error:
        return error
    return Compiled(lambda inputs: _blaming(RunError, lambda: [*map(np.asarray, run(inputs))]))


def _blaming(kind: type[Exception], function: Callable[..., Any], *arguments: Any) -> Any:
    """A user's code may raise anything."""
    try:
        return function(*arguments)
    except kind:
        raise
    except (Exception, SystemExit) as error:
        frames = (f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__)
        place = "".join(traceback.format_list([*frames]))
        raise kind(
            f"error: the executor raised {type(error).__name__}\n{error}\n{place}"
        ) from error
