"""The error for input that the user has to fix."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class InvalidModel(Exception):
    """A model or its data is unreadable or invalid. The message names the file and the cause."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what goes wrong with a file into an `InvalidModel` that names it."""
    try:
        yield
    except OSError as error:
        raise InvalidModel(f"{path}: {error.strerror or error}") from error
    except InvalidModel as error:
        raise InvalidModel(f"{path}: {error}") from error
