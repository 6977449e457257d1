"""What the benchmark times, and how it tells a wrong result."""

import dataclasses

import numpy as np
import onnx
import onnx.parser
import pytest

import onnx_lower
from onnx_lower._fuzz.profiles.cliffs import random_cliff
from onnx_lower._loading import InvalidModel, prepare_model
from onnx_lower.bench._workloads import groups, pools, stored


def blocks(seed=None):
    return stored.stored_graphs(stored.BLOCKS, seed, bool)


USUAL = {block.name: block for block in blocks()}


def operators(workload):
    return [node.op_type for node in workload.model.graph.node]


@pytest.mark.parametrize("seed", [None, 1])
def test_blocks_are_valid_and_have_goldens(seed):
    for block in blocks(seed):
        onnx.checker.check_model(block.model, full_check=True)
        declared = block.model.graph.output[0].type.tensor_type.shape.dim
        assert block.goldens[0].shape == tuple(dim.dim_value for dim in declared), block.name


def test_a_seed_gives_other_sizes_and_always_the_same():
    shapes, again = ([b.inputs[0].shape for b in blocks(1)] for _ in range(2))
    assert shapes == again
    assert len(shapes) == 17
    assert not set(shapes) & {block.inputs[0].shape for block in USUAL.values()}
    assert {shape[-1] % 2 for shape in shapes} == {0, 1}


@pytest.mark.parametrize(("folder", "count"), [(stored.NORMS, 13), (stored.NODES, 30)])
def test_stored_graphs_are_valid_at_other_sizes_too(folder, count):
    usual, other = ([*stored.stored_graphs(folder, seed, bool)] for seed in (None, 1))
    for workload in (*usual, *other):
        onnx.checker.check_model(workload.model, full_check=True)
    assert sum(a.description != b.description for a, b in zip(usual, other, strict=True)) == count


def test_layers_keep_their_names_and_pools_their_special_values():
    layers = {each.name: each for each in stored.stored_graphs(stored.LAYERS, None, bool)}
    assert len(layers) == 17 and operators(layers["ResNet stem"]) == ["MaxPool"]
    [pool] = pools.random_pools(1, 0, bool)
    assert np.isnan(pool.inputs[0]).sum() == 20 and np.isnan(pool.goldens[0]).any()


def test_comments_give_sizes_and_values():
    text = """# Timed at x=50x3 s=scalar\n# Values: x positive, s 2, n below 3
        <ir_version: 10, opset_import: ["" : 21]>
        g (float[a,3] x, float s, int64[99] n) => (float[a,3] y) { y = Pow (x, s) }"""
    x, s, n = stored.from_text("g", text).inputs
    assert (x.shape, x.min() > 0, s.tolist(), set(n)) == ((50, 3), True, 2, {0, 1, 2})
    for wrong in ("x=50x4", "x=50", "x=50xb", ""):
        with pytest.raises(InvalidModel, match="Timed at x="):
            stored.from_text("g", text.replace("x=50x3", wrong))


def test_random_graphs_are_valid_and_hold_a_node_of_ours():
    for index in range(40):
        name, text = random_cliff(5, index)
        assert (name, text) == random_cliff(5, index)
        workload = stored.from_text(name, text)
        onnx.checker.check_model(workload.model, full_check=True)
        assert set(operators(workload)) & set(onnx_lower.OPERATORS)


@pytest.mark.parametrize(
    ("name", "error", "passes"),
    [
        ("quantized_average", 1, False),
        ("quantized_average", 2, False),
        ("quantized_max", 1, False),
        ("pad_max", 1e-6, False),
        ("pad_average", 1e-6, True),
        ("pad_average", 1e-4, False),
    ],
)
def test_what_counts_as_right(name, error, passes):
    result = USUAL[name].goldens[0].copy()
    result.flat[result.argmin()] += error
    assert (USUAL[name].mismatch([result]) is None) == passes


def test_a_wrong_zero_point_is_not_taken_for_ties():
    block = USUAL["quantized_average"]
    assert block.mismatch([block.goldens[0] + 1])


def test_copies_share_nothing():
    three = USUAL["pad_max"].repeated(3)
    onnx.checker.check_model(three.model, full_check=True)
    assert operators(three) == ["Pad", "MaxPool"] * 3
    assert len({node.input[0] for node in three.model.graph.node}) == 6
    assert (len(three.inputs), len(three.goldens)) == (3, 3)
    assert not np.shares_memory(*three.inputs[:2])


def test_groups_follow_the_report_whatever_the_nodes_are_called(monkeypatch):
    model = onnx.parser.parse_model(
        """<ir_version: 10, opset_import: ["" : 21]>
        g (float[1,2,4,4] x) => (float[1,2,1,1] y, float[1,2,4,4] again, float[1,2,4,4] w)
        <int64 two = {2}, float three = {3}> {
            p = Cast <to = 1> (two)
            [same] a = Sin (x)
            [same] b = Pow (a, p)
            [same] y = GlobalAveragePool (b)
            z = Pow (x, p)
            w = Pow (x, three)
            again = Pow (z, three)
        }"""
    )
    lower = onnx_lower.lower

    def lower_with_one_fusion(module, target, **settings):
        report = lower(module, target, fuse=False, **settings)
        first, pool = sorted(report.lowered, key=lambda node: int(node.name))[:2]
        report.lowered[report.lowered.index(pool)] = dataclasses.replace(pool, fused=(first,))
        return report

    monkeypatch.setattr(onnx_lower, "lower", lower_with_one_fusion)
    fused, square, cube = groups.distinct(
        groups.fused_groups(prepare_model(model), "linalg", print)
    )
    assert (fused.name[:4], operators(fused)[-2:]) == ("same", ["Pow", "GlobalAveragePool"])
    assert "Sin" not in operators(fused)
    (x,) = fused.inputs
    np.testing.assert_allclose(fused.goldens[0], (x**2).mean((2, 3), keepdims=True), rtol=1e-6)
    np.testing.assert_allclose(square.goldens[0], x**2, rtol=1e-6)
    np.testing.assert_allclose(cube.goldens[0], x**3, rtol=1e-6)
