"""Finds the random graphs on which we are slowest, beside stock IREE and beside a copy."""

import contextlib
import multiprocessing
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from onnx_lower import TARGETS
from onnx_lower._commands.files import write_whole
from onnx_lower._fuzz.profiles.cliffs import random_cliff
from onnx_lower.bench._contest import Contest
from onnx_lower.bench._contestants.peers import PEERS
from onnx_lower.bench._results import COPY, OURS, Row
from onnx_lower.bench._workloads.stored import from_text

STOCK = PEERS["stock"].title
CLIFF = 1.15
"""A graph that takes more than this many times stock's time is always among the worst."""


def draw(count: int, seed: int, wanted: Callable[[str], bool]) -> dict[str, str]:
    """Each graph's text, by its name."""
    graphs = (random_cliff(seed, index) for index in range(count))
    return {name: text for name, text in graphs if wanted(name)}


def in_own_process(contest: Callable[[], Contest], name: str, text: str) -> Row:
    """On some graphs stock IREE corrupts memory, which must cost no other row."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    for has_peers in (True, False):
        with ProcessPoolExecutor(1, context) as pool, contextlib.suppress(BrokenProcessPool):
            return pool.submit(_timed, contest, name, text, has_peers).result()
    return Row(name, "", errors={OURS: "the process crashed"})


def _timed(contest: Callable[[], Contest], name: str, text: str, has_peers: bool) -> Row:
    whole = contest()
    [row] = (whole if has_peers else replace(whole, peers=())).run([from_text(name, text)])
    row.errors.update((x.title, "a peer crashed the process") for x in whole.peers if not has_peers)
    return row


def measure(
    contest: Callable[[], Contest], graphs: Mapping[str, str], worst: int, folder: Path | None
) -> list[Row]:
    """The highest of many noisy ratios is too high, so the worst count by a second time."""

    def row_of(name: str) -> Row:
        return in_own_process(contest, name, graphs[name])

    rows, again = {name: row_of(name) for name in graphs}, set[str]()
    while suspects := [name for name in _suspects([*rows.values()], worst) if name not in again]:
        print(f"measuring {len(suspects)} again", file=sys.stderr)
        rows |= {name: row_of(name) for name in suspects}
        again.update(suspects)
    if folder:
        folder.mkdir(exist_ok=True)
        failed = [name for name, row in rows.items() if row.errors.keys() & {OURS, *TARGETS}]
        for name in (*_suspects([*rows.values()], worst), *failed):
            write_whole(folder / f"{name}.onnxtxt", graphs[name].encode())
    return [*rows.values()]


def listing(rows: Sequence[Row], worst: int) -> Iterator[str]:
    for against in (STOCK, COPY):
        if ranked := _worst(rows, against, worst):
            yield f"Worst by time over that of {against}:"
            yield from (f"  {ratio:6.2f}  {row.layer}  {row.node}" for ratio, row in ranked)
    if ratios := [ratio for ratio, _ in _worst(rows, STOCK, len(rows))]:
        over = sum(ratio > CLIFF for ratio in ratios)
        yield f"{over} of {len(ratios)} take over {CLIFF} times as long as {STOCK}"


def _suspects(rows: Sequence[Row], worst: int) -> list[str]:
    names = (row.layer for against in (STOCK, COPY) for _, row in _worst(rows, against, worst))
    return list(dict.fromkeys(names))


def _worst(rows: Sequence[Row], against: str, count: int) -> list[tuple[float, Row]]:
    timed = (row for row in rows if against in row.microseconds)
    ratios = [(row.microseconds[OURS] / row.microseconds[against], row) for row in timed]
    ratios.sort(key=lambda pair: -pair[0])
    return ratios[: max(count, sum(against == STOCK and ratio > CLIFF for ratio, _ in ratios))]
