"""Compile and run random valid nodes or graphs, and compare each with the NumPy reference.

Case K of a seed is always the same, so `--start K --count 1` repeats it.
"""

import argparse
import multiprocessing
import os
import re
import signal
import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnx
import pebble

from onnx_lower import TARGETS
from onnx_lower._batch import STOCK
from onnx_lower._random_graphs import GraphCase, random_graph
from onnx_lower._random_graphs.blame import check_graphs, shrink_fault
from onnx_lower._random_nodes import OPERATORS, random_case
from onnx_lower._random_nodes.checking import Checkable, Verdict, check_cases

DETAIL_LINES = 8
LINE_WIDTH = 240
SHRINKING_TRIES = 40
# These spare the compiler work on the host's code and on constants. `--fuzz` does without them.
QUICK_FLAGS = (
    "--iree-opt-const-eval=false",
    "--mlir-disable-threading",
    "--iree-hal-memoization=false",
    "--iree-hal-indirect-command-buffers=false",
    "--iree-llvmcpu-debug-symbols=false",
)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--target", choices=[*TARGETS, STOCK], default="iree-cpu")
    add("--graphs", action="store_true", help="draw small graphs in place of single nodes")
    add("--count", type=int, default=500, help="how many cases (default: 500)")
    add("--seed", type=int, default=0)
    add("--start", type=int, default=0, help="the number of the first case")
    add("--operators", nargs="+", choices=OPERATORS, default=OPERATORS)
    add("--vector-bits", type=int, choices=[128, 256, 512])
    add("--no-fuse", action="store_true", help="lower each node by itself")
    add("--device", choices=["cpu", "cuda", "vulkan"], default="cpu")
    add("--batch", type=int, help="cases per module (default: 40 nodes or 15 graphs)")
    add("-j", "--jobs", type=int, default=1, help="batches that run at once (default: 1)")
    add("--timeout", type=float, default=600, help="seconds until a batch hangs")
    add("--shrink", type=int, default=2, help="graphs to shrink of each kind of fault (default: 2)")
    add("--shrink-shared", action="store_true", help="shrink IREE's own faults too")
    add("--save", type=Path, default=Path("fuzz-failures"), help="the folder for shrunk graphs")
    arguments = parser.parse_args()
    if arguments.batch is None:  # A graph is likelier not to compile, which costs its whole batch.
        arguments.batch = 15 if arguments.graphs else 40
    if min(arguments.count, arguments.batch, arguments.jobs) < 1:
        parser.error("--count, --batch and --jobs must be positive")
    return arguments


def start_worker() -> None:
    os.setpgrp()  # So that stopping this process also stops its compiler.
    signal.signal(signal.SIGTERM, lambda *_: os.killpg(0, signal.SIGKILL))


def work(cases: Sequence[Checkable], target: str, arguments: argparse.Namespace) -> list[Verdict]:
    options = {"device": arguments.device, "vector_bits": arguments.vector_bits}
    options |= {"fuse": not arguments.no_fuse, "flags": QUICK_FLAGS}
    return list(check_cases(cases, target, **options))


class Sweep:
    def __init__(self, arguments: argparse.Namespace, pool: pebble.ProcessPool) -> None:
        self.arguments, self.pool = arguments, pool
        self.shrunk: Counter[tuple[str, str]] = Counter()
        self.unexplained = 0

    def check(self, cases: Sequence[Checkable], target: str | None = None) -> list[Verdict]:
        """After a crash or a hang, halve the cases until the one that causes it is alone."""
        if not cases:
            return []
        timeout = max(self.arguments.timeout, 1e-3)  # To pebble, 0 means none.
        try:
            task = [cases, target or self.arguments.target, self.arguments]
            return self.pool.schedule(work, task, timeout=timeout).result()
        except TimeoutError:
            ending, crashed = f"no answer in {self.arguments.timeout:g} seconds", False
        except pebble.ProcessExpired as error:
            ending, crashed = f"the process ended with status {error.exitcode}", True
        except Exception as error:  # A fault in a pattern costs its case only.
            place = getattr(error, "traceback", "").splitlines()[-6:]
            ending, crashed = "\n".join([repr(error), *place]), False
        if len(cases) == 1:
            return [Verdict("failed", ending)]
        middle = len(cases) // 2
        verdicts = self.check(cases[:middle], target) + self.check(cases[middle:], target)
        if crashed and all(verdict.kind != "failed" for verdict in verdicts):
            self.unexplained += 1  # A wild write may crash only among other cases.
            print(f"{ending} on {len(cases)} cases, but on neither half. The first: {cases[0]}")
        return verdicts

    def run_batch(self, numbers: range) -> list[tuple[int, Checkable, Verdict]]:
        arguments = self.arguments
        draw = random_graph if arguments.graphs else random_case
        cases = [draw(arguments.seed, number, arguments.operators) for number in numbers]
        verdicts = check_graphs(cases, self.check) if arguments.graphs else self.check(cases)
        return list(zip(numbers, cases, verdicts, strict=True))

    def report(self, number: int, case: Checkable, verdict: Verdict) -> None:
        if not isinstance(case, GraphCase):
            print(f"node {number} {verdict.kind}: {case}")
            show(verdict.detail, DETAIL_LINES)
            return
        stock = "" if verdict.kind == "shared" else f" (stock: {self.check([case], STOCK)[0].kind})"
        print(f"graph {number} {verdict.kind}{stock}: {case}")
        show(summary(verdict), 1)
        # Wrong values look alike, so the operators tell their kinds apart.
        ours = " ".join(sorted({node.op_type for node in case.nodes}.intersection(OPERATORS)))
        cause = ours if "out of bounds" in verdict.detail else re.sub(r"\d+", "", summary(verdict))
        self.shrunk[verdict.kind, cause[:60]] += 1
        wanted = verdict.kind != "shared" or self.arguments.shrink_shared
        if wanted and self.shrunk[verdict.kind, cause[:60]] <= self.arguments.shrink:
            found = [(case, verdict), *shrink_fault(case, verdict, self.check, SHRINKING_TRIES)]
            self.save(number, *found[-1])

    def save(self, number: int, case: GraphCase, verdict: Verdict) -> None:
        arguments = self.arguments
        arguments.save.mkdir(parents=True, exist_ok=True)
        path = arguments.save / f"{arguments.target}-seed{arguments.seed}-graph{number}.onnxtxt"
        path.write_text(onnx.printer.to_text(case.model), encoding="utf-8")
        np.savez(path.with_suffix(".npz"), **case.feeds[0])
        show(f"shrunk to {case}: {path}\n{verdict.detail}", 5)


def summary(verdict: Verdict) -> str:
    """The compiler's first error without its place, or the first line."""
    error = re.search(r"error: (.*)", verdict.detail)
    return error[1] if error else verdict.detail.partition("\n")[0]


def show(text: str, lines: int) -> None:
    shown = "\n".join(line[:LINE_WIDTH] for line in text.splitlines()[:lines])
    print(textwrap.indent(shown, "    "), flush=True)


def main() -> int:
    arguments = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop the workers as on Ctrl-C.
    numbers = range(arguments.start, arguments.start + arguments.count)
    batches = [numbers[i : i + arguments.batch] for i in range(0, len(numbers), arguments.batch)]
    kinds = ["right", "wrong", "refused", "failed", *["shared"] * arguments.graphs]
    counts = Counter(dict.fromkeys(kinds, 0))
    # A forked copy of MLIR's and IREE's thread pools would hang.
    context = multiprocessing.get_context("spawn")
    pool = pebble.ProcessPool(arguments.jobs, initializer=start_worker, context=context)
    sweep, threads = Sweep(arguments, pool), ThreadPoolExecutor(arguments.jobs)
    try:
        for batch in threads.map(sweep.run_batch, batches):
            for number, case, verdict in batch:
                counts[verdict.kind] += 1
                if verdict.kind != "right":
                    sweep.report(number, case, verdict)
            totals = ", ".join(f"{count} {kind}" for kind, count in counts.items())
            print(f"{counts.total()} of {len(numbers)} on {arguments.target}: {totals}", flush=True)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        pool.stop()
        pool.join()
    return 0 if counts["right"] + counts["shared"] == len(numbers) and not sweep.unexplained else 1


if __name__ == "__main__":
    sys.exit(main())
