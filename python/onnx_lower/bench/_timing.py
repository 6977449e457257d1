"""Interleaved timing, so that a noisy machine slows all contestants alike."""

import statistics
import time
from collections.abc import Callable, Mapping
from typing import TypeVar

ROUNDS = 7
ROUND_SECONDS = 0.03
_PAUSE_SECONDS = 0.02
"""Lets the last contestant's spinning threads fall asleep."""

Key = TypeVar("Key")


def time_interleaved(calls: Mapping[Key, Callable[[], object]]) -> dict[Key, float]:
    """For each call, the median of its rounds' medians, in microseconds."""
    rounds = [{name: _round(call) for name, call in calls.items()} for _ in range(ROUNDS)]
    return {name: statistics.median(each[name] for each in rounds) * 1e6 for name in calls}


def _round(call: Callable[[], object]) -> float:
    time.sleep(_PAUSE_SECONDS)
    call()
    times = []
    start = now = time.perf_counter()
    while now - start < ROUND_SECONDS:
        before = now
        call()
        now = time.perf_counter()
        times.append(now - before)
    return statistics.median(times)
