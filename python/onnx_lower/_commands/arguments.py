"""The types of command-line arguments."""

import argparse
import math
import shlex
import shutil


def command(text: str) -> list[str]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} is no command: {error}") from error
    if not words or not shutil.which(words[0]):
        raise argparse.ArgumentTypeError(f"{text!r} starts with no program that can be run")
    return words


def size(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def tolerance(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a finite number of 0 or more")
    return value


def seconds(text: str) -> float:
    if tolerance(text) == 0:
        raise argparse.ArgumentTypeError("no case can finish in 0 seconds")
    return float(text)


def named_shape(text: str) -> tuple[str, tuple[int, ...]]:
    name, _, shape = text.rpartition("=")
    sizes = shape.split("x") if shape else []
    if not name or not all(map(str.isdecimal, sizes)):
        raise argparse.ArgumentTypeError(f"{text!r} is not like input=1x3x224x224")
    return name, tuple(map(int, sizes))


def named_size(text: str) -> tuple[str, int]:
    name, _, digits = text.rpartition("=")
    if not name:
        raise argparse.ArgumentTypeError(f"{text!r} is not like batch=1")
    return name, size(digits)


def shard(text: str) -> tuple[int, int]:
    index, _, total = text.partition("/")
    if not (index.isdecimal() and total.isdecimal() and 1 <= int(index) <= int(total)):
        raise argparse.ArgumentTypeError(f"{text!r} is not K/N with K from 1 to N")
    return int(index), int(total)
