"""The error for input that the user has to fix."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

Note = Callable[[str], None]
"""Tells the user something that is no error."""


class InvalidModel(Exception):
    """A model or its data is unreadable or invalid. The message names the file and the cause."""


def root_cause(error: BaseException) -> BaseException:
    """onnx-ir wraps an error once for each level of the model."""
    return root_cause(error.__cause__) if error.__cause__ else error


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what goes wrong with a file into an `InvalidModel` that names it."""
    try:
        yield
    except OSError as error:
        raise InvalidModel(f"{path}: {error.strerror or error}") from error
    except InvalidModel as error:
        raise InvalidModel(f"{path}: {error}") from error
