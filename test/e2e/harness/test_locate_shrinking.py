"""The search alone: a rule says which parts fail, so nothing is compiled."""

import numpy as np
import onnx
import pytest
from harness_models import parse

from onnx_lower._check.cutting import Slicer
from onnx_lower._check.shrinking import MOST_TRIES
from onnx_lower._loading import prepare_model
from onnx_lower.e2e._locate.search import smallest_failing

X = np.ones(4, np.float32)


def slicer_of(body, last, *, known=True, must_run=True):
    model = prepare_model(parse(f"(float[4] v0) => (float[4] {last}) {{ {body} }}"))
    results = [name for node in model.graph.node for name in node.output]
    return Slicer(model, dict.fromkeys(["v0", *results * known], X), must_run=must_run)


def ladder(length, **options):
    """Each node reads the two before it."""
    steps = (f"v{i + 1} = Add(v{i}, v{max(i - 1, 0)})" for i in range(length))
    return slicer_of(" ".join(steps), f"v{length}", **options)


def search(slicer, guilty):
    tried = set()

    def fails(part):
        tried.add(part)
        onnx.checker.check_model(slicer.cut(part).model, full_check=True)
        return set(guilty) <= set(part.nodes)

    return smallest_failing(slicer, fails), len(tried)


@pytest.mark.parametrize(
    ("guilty", "most_trials"),
    [((0,), 8), ((63,), 8), ((40, 41, 42), 20), ((20, 22, 24, 26), 30)],
)
def test_only_the_guilty_nodes_are_left(guilty, most_trials):
    part, trials = search(ladder(64), guilty)
    assert (part.nodes, part.outputs) == (guilty, (f"v{guilty[-1] + 1}",))
    assert trials <= most_trials


def test_a_fault_may_need_two_branches_that_never_meet():
    slicer = slicer_of("a = Neg(v0) b = Abs(a) c = Exp(v0) d = Sin(c) y = Add(b, d)", "y")
    part, _ = search(slicer, (1, 3))
    assert (part.nodes, set(part.outputs)) == ((1, 3), {"b", "d"})


def test_a_long_chain_that_is_all_needed_ends_the_search():
    part, trials = search(ladder(128), range(128))
    assert len(part.nodes) == 128
    assert trials <= 8 + 2 + MOST_TRIES


@pytest.mark.parametrize(("must_run", "left"), [(True, (0, 1, 2, 3)), (False, (3,))])
def test_an_unknown_value_is_cut_only_if_nothing_runs(must_run, left):
    part, _ = search(ladder(6, known=False, must_run=must_run), (3,))
    assert part.nodes == left


def test_a_dynamic_size_does_not_become_a_constant():
    graph = "(float[N] x, float[1] w) => (float[N] y) { size = Shape(x) y = Expand(w, size) }"
    values = {"x": X, "w": X[:1], "size": np.int64([4]), "y": X}
    slicer = Slicer(prepare_model(parse(graph)), values, must_run=True)
    assert [each.name for each in slicer.cut(slicer.ending_at(1)).model.graph.input] == [
        "w",
        "size",
    ]
