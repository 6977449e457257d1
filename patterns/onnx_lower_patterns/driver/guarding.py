"""Asks each guard about a group, and puts the guards' patches into the IR."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.bindings import ir
from ..ir.types import TensorType
from ..plans.plans import Map, Output, Plan
from ..plans.terms import Read
from ..targets import Target
from ..workarounds.fences import builtin_fence, torch_fence
from ..workarounds.guard import Guard, Patch
from .drafts import draft_of, inputs_of
from .growing import Group


def guarded(group: Group, guards: Sequence[Guard], graph: Graph) -> Group:
    for guard in guards:
        remedies = list(guard.remedies(group.plan, graph))
        for remedy in remedies:
            if isinstance(remedy, Patch):
                group = replace(group, patches=(*group.patches, remedy))
            else:
                group = replace(group, plan=replace(remedy, is_native=False))
        if remedies:
            group = replace(group, guards=(*group.guards, guard))
    return group


def apply_patches(
    groups: Sequence[Group], successors: Mapping[ir.Value, ir.Value], target: Target
) -> None:
    """`successors` has what stands for each result of a node that is replaced."""

    def fenced(patch: Patch, plan: Plan) -> list[ir.Value]:
        (x,) = plan.reads
        return [builtin_fence(x) if target.writes_loops else torch_fence(x, patch.may_be_filled)]

    patches = {
        (p.value, p.term is None, p.may_be_filled and not target.writes_loops): (p, group.plan)
        for group in groups
        for p in group.patches
    }
    for patch, cause in patches.values():
        value, tensor = successors.get(patch.value, patch.value), TensorType.of(patch.value.type)
        if tensor is None or not tensor.rank or not isinstance(value, ir.OpResult):
            continue
        read = Read.of(patch.value, tensor)
        output = Output(read if patch.term is None else patch.term, read.axes, patch.value)
        plan = Map(shape=tensor.shape, outputs=(output,), options=cause.options, is_aligned=True)
        emitter = functools.partial(fenced, patch) if patch.term is None else target.emitters[Map]
        with cause.nodes[0].op.location:
            draft = draft_of(plan, emitter)
        value.replace_all_uses_with(draft.results[0])
        draft.place(
            [successors.get(x, x) for x in inputs_of(plan)], value.owner.operation, is_after=True
        )
