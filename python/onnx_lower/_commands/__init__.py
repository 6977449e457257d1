"""What the three commands share. It imports nothing heavy, so that `start` runs at once."""

import atexit
import gc
import importlib
import os
import signal
import sys
from types import ModuleType
from typing import NoReturn

_INTERRUPTED = 130


def start(module: str) -> int:
    """Imports a command's module and gives the exit status of its `main`."""
    # A compiled library may turn KeyboardInterrupt into any error while it loads. There is
    # nothing to clean up yet, so the process just ends.
    if is_usual := signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _end_at_once)
    try:
        try:
            main = import_for_good(module).main
        finally:
            if is_usual:
                signal.signal(signal.SIGINT, signal.default_int_handler)
        return int(main())
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return _INTERRUPTED


def import_for_good(module: str) -> ModuleType:
    """Imports it, and keeps the garbage collector from going over all that this brings."""
    gc.disable()
    try:
        return importlib.import_module(module)
    finally:
        gc.freeze()
        gc.enable()
        atexit.register(gc.unfreeze)  # IREE's bindings report what is left at exit as a leak.


def _end_at_once(*signal_and_frame: object) -> NoReturn:
    os.write(2, b"interrupted\n")
    os._exit(_INTERRUPTED)
