"""What `--patterns` and `--executor` load."""

import importlib
import runpy
from collections.abc import Mapping
from pathlib import Path
from typing import Any


class BadPatterns(Exception):
    """The file or module gives no patterns. The message says why."""


def load_names(source: str, failure: type[Exception]) -> Mapping[str, Any]:
    """All that a Python file defines, or a module that can be imported."""
    is_file = source.endswith(".py") or Path(source).name != source
    try:
        return runpy.run_path(source) if is_file else vars(importlib.import_module(source))
    except Exception as error:  # The user's code may raise anything.
        raise failure(f"can't load {source}: {type(error).__name__}: {error}") from error


def load_patterns(source: str) -> Mapping[str, Any]:
    patterns = load_names(source, BadPatterns).get("PATTERNS")
    if not isinstance(patterns, Mapping):
        raise BadPatterns(f"{source} has no PATTERNS, a mapping from operator names to patterns")
    for name, pattern in patterns.items():
        if not isinstance(name, str) or name.startswith("onnx.") or not callable(pattern):
            raise BadPatterns(
                f"{source}: PATTERNS[{name!r}] must be a function, "
                'under the name of an operator without "onnx."'
            )
    return patterns
