"""Builds the ops of a block's plans, and puts them in the place of their nodes."""

from __future__ import annotations

import collections
from collections.abc import Callable, Hashable, Mapping, Sequence

from ..ir.bindings import create, ir
from ..ir.node import Node
from ..plans.plans import Map
from ..targets import Target
from .drafts import Draft, draft_of, inputs_of
from .growing import Group
from .guarding import apply_patches
from .signature import signature


def emit(
    groups: Sequence[Group],
    readers: Mapping[Node, Map],
    target: Target,
    places: Mapping[Node, int],
    on_error: Callable[[Group, Exception], None],
) -> list[Group]:
    """Builds each different plan once. Returns the groups that have met no error."""
    signatures = [signature(group.plan) for group in groups]
    counts, drafts = collections.Counter(signatures), dict[Hashable, Draft]()
    emitted: list[tuple[Group, list[ir.Value]]] = []
    for group, key in zip(groups, signatures, strict=True):
        plan, location = group.plan, group.plan.nodes[0].op.location
        if target.keeps(plan):
            emitted.append((group, [output.value for output in plan.outputs]))
            continue
        try:
            with location:
                draft = drafts.get(key) or draft_of(plan, target.emitters[type(plan)])
        except Exception as error:
            on_error(group, error)
            continue
        if counts[key] > 1:
            drafts[key], draft = draft, draft.copy(location)
        last = max(plan.nodes, key=places.__getitem__)
        emitted.append((group, draft.place(inputs_of(plan), last.op)[1]))
    # Only now, since one plan reads the results of another's nodes.
    successors = {
        output.value: value
        for group, values in emitted
        for output, value in zip(group.plan.outputs, values, strict=True)
        if output.value != value
    }
    for reader, plan in readers.items():
        _stretch_inputs(reader, plan, target)
    for old, new in successors.items():
        while new in successors:  # A plan may give its input as it is.
            new = successors[old] = successors[new]
        old.replace_all_uses_with(new)
    for group, _ in emitted:
        _replace_left_out(group)
    apply_patches([group for group, _ in emitted], successors, target)
    return [group for group, _ in emitted]


def _stretch_inputs(reader: Node, plan: Map, target: Target) -> None:
    with reader.op.location:
        _, values = draft_of(plan, target.emitters[Map]).place(inputs_of(plan), reader.op)
    stretched = {output.value: new for output, new in zip(plan.outputs, values, strict=True)}
    for index, value in enumerate(reader.operands):
        reader.op.operands[index] = stretched.get(value, value)


def _replace_left_out(group: Group) -> None:
    for node in group.replaced:
        for index, result in enumerate(node.results):
            if not node.has_result(index) and any(True for _ in result.uses):
                with ir.InsertionPoint(node.op), node.op.location:
                    result.replace_all_uses_with(create("torch.constant.none", result.type))
