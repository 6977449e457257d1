"""Compile and run random valid nodes, and compare each with the NumPy reference.

Node K of a seed is always the same, so `--start K --count 1` repeats it.
"""

import argparse
import multiprocessing
import os
import signal
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection

from onnx_lower import TARGETS
from onnx_lower._random_nodes import OPERATORS, random_case
from onnx_lower._random_nodes.checking import Verdict, check_cases

DETAIL_LINES = 8


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", choices=TARGETS, default="iree-cpu")
    parser.add_argument("--count", type=int, default=500, help="how many nodes (default: 500)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=int, default=0, help="the number of the first node")
    parser.add_argument("--operators", nargs="+", choices=OPERATORS, default=OPERATORS)
    parser.add_argument("--vector-bits", type=int, choices=[128, 256, 512])
    parser.add_argument("--device", choices=["cpu", "cuda", "vulkan"], default="cpu")
    parser.add_argument("--batch", type=int, default=40, help="nodes per module (default: 40)")
    parser.add_argument("--timeout", type=float, default=600, help="seconds until a batch hangs")
    arguments = parser.parse_args()
    if arguments.count < 1 or arguments.batch < 1:
        parser.error("--count and --batch must be positive")
    return arguments


def work(numbers: range, arguments: argparse.Namespace, results: Connection) -> None:
    os.setpgrp()  # So that stopping this process also stops its compiler.
    cases = [random_case(arguments.seed, number, arguments.operators) for number in numbers]
    options = {"device": arguments.device, "vector_bits": arguments.vector_bits}
    for verdict in check_cases(cases, arguments.target, **options):
        results.send(verdict)


def check_in_child(numbers: range, arguments: argparse.Namespace) -> tuple[list[Verdict], str]:
    """The verdicts that a child process delivered, and why it stopped if some are missing."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.Process(target=work, args=(numbers, arguments, sender))
    child.start()
    assert child.pid is not None
    sender.close()
    verdicts = []
    try:
        while receiver.poll(arguments.timeout):
            verdicts.append(receiver.recv())
        return verdicts, f"no answer in {arguments.timeout:g} seconds"
    except EOFError:
        child.join()
        return verdicts, f"the process ended with status {child.exitcode}"
    finally:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.join()


def check(numbers: range, arguments: argparse.Namespace) -> Iterator[tuple[int, Verdict]]:
    """After a crash or a hang, halve what is left until the node that causes it is alone."""
    verdicts, ending = check_in_child(numbers, arguments)
    yield from zip(numbers, verdicts, strict=False)
    rest = numbers[len(verdicts) :]
    if rest and len(numbers) == 1:
        yield rest[0], Verdict("failed", ending)
        return
    for half in filter(None, (rest[: len(rest) // 2], rest[len(rest) // 2 :])):
        yield from check(half, arguments)


def main() -> int:
    arguments = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop the child as on Ctrl-C.
    numbers = range(arguments.start, arguments.start + arguments.count)
    counts = Counter({"right": 0, "wrong": 0, "refused": 0, "failed": 0})
    for first in range(0, len(numbers), arguments.batch):
        for number, verdict in check(numbers[first : first + arguments.batch], arguments):
            counts[verdict.kind] += 1
            if verdict.kind != "right":
                case = random_case(arguments.seed, number, arguments.operators)
                detail = "\n".join(verdict.detail.splitlines()[:DETAIL_LINES])
                print(f"node {number} {verdict.kind}: {case}\n{textwrap.indent(detail, '    ')}")
        totals = ", ".join(f"{count} {kind}" for kind, count in counts.items())
        print(f"{counts.total()} of {len(numbers)} on {arguments.target}: {totals}", flush=True)
    return 0 if counts["right"] == len(numbers) else 1


if __name__ == "__main__":
    sys.exit(main())
