"""Builds the ops of a block's groups, and puts them in the place of their nodes."""

from __future__ import annotations

import collections
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..analysis.facts import Facts
from ..ir.annotations import annotations_of
from ..ir.bindings import create, ir
from ..ir.node import Node
from ..plans.terms import Call
from ..schedules.schedule import Schedule
from ..workarounds.workaround import Broadcast, Patch, Workaround
from .drafts import DetachedOps, draft_of, inputs_of
from .growing import Group
from .patching import apply_broadcast, apply_patch
from .setup import Setup
from .signature import signature


@dataclass
class _Emitted:
    group: Group
    draft: DetachedOps | None
    """None if the node stays as it is."""
    ops: Sequence[ir.Operation]
    remedies: list[Patch | Broadcast] = field(default_factory=list)


def emit(
    groups: Sequence[Group],
    facts: Facts,
    setup: Setup,
    places: Mapping[Node, int],
    on_placed: Callable[[Group], None],
    on_error: Callable[[Group, Exception], None],
) -> None:
    """`on_placed` gets each group with its workarounds, and must mark its nodes as dead."""
    groups = [_made_safer(group, facts, setup.workarounds) for group in groups]
    emitted = _drafted(groups, setup, on_error)
    for each in emitted:  # The facts hold only until the block changes.
        _ask_for_remedies(each, facts, setup.workarounds)
    successors = _placed(emitted, places)
    for each in emitted:
        _replace_left_out(each.group)
        on_placed(each.group)
    _apply_remedies(emitted, lambda value: successors.get(value, value), setup)


def _made_safer(group: Group, facts: Facts, workarounds: Sequence[Workaround]) -> Group:
    for workaround in workarounds:
        if plan := workaround.on_plan(group.plan, facts):
            group = replace(group, plan=replace(plan, is_native=False)).having(workaround)
        if asked := workaround.on_schedule(group.plan, facts):
            plan, constraints = replace(group.plan, is_native=False), group.constraints & asked
            group = replace(group, plan=plan, constraints=constraints).having(workaround)
    return group


def _drafted(
    groups: Sequence[Group], setup: Setup, on_error: Callable[[Group, Exception], None]
) -> list[_Emitted]:
    """Schedules and builds each different plan once."""
    numbers: dict[Hashable, int] = {}  # A signature is slow to hash.
    signatures = [
        numbers.setdefault((signature(x.plan), x.constraints), len(numbers)) for x in groups
    ]
    counts, emitted = collections.Counter(signatures), list[_Emitted]()
    built: dict[Hashable, tuple[Schedule, DetachedOps, list[Workaround]]] = {}
    for group, key in zip(groups, signatures, strict=True):
        plan, node = group.plan, group.plan.nodes[0]
        if setup.target.keeps(plan):
            emitted.append(_Emitted(group, None, [node.op]))
            continue
        if key not in built:
            try:
                with node.op.location:
                    schedule = setup.target.schedule(plan, group.constraints)
                    draft = draft_of(plan, setup.target.emitter(schedule))
                    applied = [x for x in setup.workarounds if x.on_ops(plan, draft.ops)]
                    setup.annotate(*draft.ops)
                    built[key] = schedule, draft, applied
            except Exception as error:
                on_error(group, error)
                continue
        schedule, draft, applied = built[key]
        group = replace(group, schedule=schedule)
        draft = draft.copy(node.op.location) if counts[key] > 1 else draft
        emitted.append(_Emitted(group.having(*applied), draft, draft.ops))
    return emitted


def _ask_for_remedies(each: _Emitted, facts: Facts, workarounds: Sequence[Workaround]) -> None:
    for workaround in workarounds:
        if remedies := list(workaround.around(each.group.plan, each.ops, facts)):
            each.group = each.group.having(workaround)
            each.remedies += remedies


def _placed(emitted: Sequence[_Emitted], places: Mapping[Node, int]) -> dict[ir.Value, ir.Value]:
    """Moves the drafts into the block. Returns what stands for each result of their nodes."""
    successors: dict[ir.Value, ir.Value] = {}
    for each in emitted:
        if each.draft:
            plan = each.group.plan
            last = max(plan.nodes, key=places.__getitem__).op
            _, values = each.draft.place(inputs_of(plan), last)
            pairs = zip(plan.outputs, values, strict=True)
            successors |= {output.value: new for output, new in pairs if output.value != new}
    # Only now, since one plan reads the results of another's nodes.
    for old, new in successors.items():
        while new in successors:  # A plan may give its input as it is.
            new = successors[old] = successors[new]
        _replace(old, new)
    return successors


def _replace(old: ir.Value, new: ir.Value) -> None:
    """A group stands where its last node did, so an annotation may lie ahead of it. That goes."""
    place = new.owner.operation if isinstance(new, ir.OpResult) else None
    early = [op for op in annotations_of(old) if place and _precedes(op, place)]
    old.replace_all_uses_with(new)
    for op in early:
        op.operands[0] = old


def _precedes(op: ir.Operation, other: ir.Operation) -> bool:
    while op.block != other.block:
        if (op := op.parent).parent is None:
            return False
    return bool(op.is_before_in_block(other))


def _apply_remedies(
    emitted: Sequence[_Emitted], current: Callable[[ir.Value], ir.Value], setup: Setup
) -> None:
    """Each takes over readers of the value itself, so the last ends up nearest to its producer."""
    asked = [(remedy, each) for each in emitted for remedy in each.remedies]
    for broadcast in {x.reader: x for x, _ in asked if isinstance(x, Broadcast)}.values():
        apply_broadcast(broadcast, current, setup.target)
    # Two groups on either side of a value ask for the same patch.
    patches = {_identity(x, each): (x, each) for x, each in asked if isinstance(x, Patch)}
    for patch, each in sorted(patches.values(), key=lambda pair: _turn(pair[0])):
        apply_patch(patch, each.group.plan, each.ops, current, setup.target)


def _identity(patch: Patch, asking: _Emitted) -> Hashable:
    form = patch.remedy.function if isinstance(patch.remedy, Call) else patch.remedy
    return patch.value, form, None if patch.is_for_all else id(asking)


def _turn(patch: Patch) -> tuple[bool, bool]:
    """A group's own patches come first, and formulas that mend a value from others last."""
    return patch.is_for_all, isinstance(patch.remedy, Call) and len(patch.remedy.arguments) > 1


def _replace_left_out(group: Group) -> None:
    for node in group.replaced:
        for index, result in enumerate(node.results):
            if not node.has_result(index) and any(True for _ in result.uses):
                with ir.InsertionPoint(node.op), node.op.location:
                    result.replace_all_uses_with(create("torch.constant.none", result.type))
