"""Shrink a failing model from both ends, and then from within."""

import bisect
from collections.abc import Callable

from onnx_lower.e2e._locate.slicing import Part, Slicer

MAX_THINNING_TRIALS = 40
"""Drift needs all of a long chain, and proving that would take a compile for each node."""

Fails = Callable[[Part], bool]


def shortest_prefix(slicer: Slicer, fails: Fails) -> Part | None:
    """By bisection. None if not even the whole model fails."""
    nodes = range(len(slicer.nodes))
    last = bisect.bisect_left(nodes, True, key=lambda index: fails(slicer.prefix(index + 1)))
    return slicer.prefix(last + 1) if last in nodes else None


def shrink(prefix: Part, slicer: Slicer, fails: Fails) -> Part:
    """A small part of a failing `prefix` that fails too."""
    last = prefix.nodes[-1]
    if fails(alone := slicer.ending_at(last)):
        return alone
    ancestry = slicer.ending_at(last, prefix.nodes)
    return _thin(_cut_front(ancestry if fails(ancestry) else prefix, slicer, fails), slicer, fails)


def _cut_front(part: Part, slicer: Slicer, fails: Fails) -> Part:
    def rest(cut: int) -> Part:
        return slicer.leading_to(part.outputs, part.nodes[cut:])

    cuts = range(1, len(part.nodes))
    most = bisect.bisect_left(cuts, True, key=lambda cut: not fails(rest(cut)))
    return rest(most) if most else part


def _thin(part: Part, slicer: Slicer, fails: Fails) -> Part:
    """Takes out ever shorter runs of nodes, until no single node can go."""
    run, trials = max(len(part.nodes) // 4, 1), 0
    while True:
        before = part
        # From the end, since a node that goes takes along all that only it needs.
        for end in range(len(before.nodes), 0, -run):
            removed = set(before.nodes[max(end - run, 0) : end]).intersection(part.nodes)
            smaller = slicer.without(part, removed)
            if not 0 < len(smaller.nodes) < len(part.nodes):
                continue
            if (trials := trials + 1) > MAX_THINNING_TRIALS:
                return part
            if fails(smaller):
                part = smaller
        if run == 1 and part == before:
            return part
        run = max(min(run // 2, len(part.nodes) // 4), 1)
