"""Operators of other domains: typed where possible, and never taken for ONNX's."""

import numpy as np
import pytest
from loading_models import (
    CONTRIB,
    assert_keeps_meaning,
    assert_same,
    operators,
    parse,
    ramp,
    run,
    type_of,
)

from onnx_lower._loading import InvalidModel, import_model, prepare_model

NHWC = ', "com.ms.internal.nhwc": 12'
SCALES = "<float s = {0.5}, uint8 z = {3}>"
BYTES = np.uint8(ramp(2, 4, 5, 6) + 30)


@pytest.mark.parametrize("opset", [11, 22])
@pytest.mark.parametrize(
    ("domain", "node"),
    [
        ("custom", "MaxPool <kernel_shape=[1]>"),
        ("com.microsoft.nchwc", "MaxPool <kernel_shape=[1]>"),
        ("com.microsoft", "MaxPool <kernel_shape=[1]>"),
        ("com.microsoft", "LRN <size=1>"),
        ("com.microsoft", "Pad"),
        ("com.ms.internal.nhwc", "Relu"),
        ("custom", "Transpose"),
        ("custom", "QLinearAveragePool <kernel_shape=[1]>"),
    ],
)
def test_a_namesake_is_imported_under_its_domain(opset, domain, node):
    graph = f"(float[1,2,3] x) => (float[1,2,3] y) {{ y = {domain}.{node} (x) }}"
    module = import_model(prepare_model(parse(graph, opset, f', "{domain}": 1')))
    assert f'"onnx.{domain}.{node.split()[0]}"' in str(module)


def test_a_channels_last_pool_is_computed_channels_last():
    graph = """(float[n,4,6,3] x) => (float[n,2,2,3] y) {
        [pool] y = com.ms.internal.nhwc.MaxPool <kernel_shape=[2,3], strides=[2,3]> (x) }"""
    prepared, x = prepare_model(parse(graph, 12, NHWC)), ramp(2, 4, 6, 3)
    assert_same(run(prepared, x=x), [x.reshape(2, 2, 2, 2, 3, 3).max((2, 4))])
    assert [node.name for node in prepared.graph.node if node.op_type == "MaxPool"] == ["pool"]


def test_channels_last_indices_are_refused_by_name():
    graph = """(float[1,4,3] x) => (float[1,3,3] y, int64[1,3,3] i) {
        [pool] y, i = com.ms.internal.nhwc.MaxPool <kernel_shape=[2]> (x) }"""
    with pytest.raises(InvalidModel, match=r"com\.ms\.internal\.nhwc\.MaxPool node 'pool'"):
        prepare_model(parse(graph, 12, NHWC))


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ("c = com.microsoft.NhwcMaxPool <kernel_shape=[2,3]> (x)", "MaxPool"),
        ("c = com.microsoft.QLinearConv (x, s, z, w, s, z, t, z)", "QLinearConv"),
        ("c = com.microsoft.QLinearConv <channels_last=1> (x, s, z, v, s, z, t, z)", "QLinearConv"),
        ("c = com.microsoft.GatherND (x, i)", "GatherND"),
        ("j = Cast <to=6> (i) c = com.microsoft.GatherND (x, j)", "GatherND"),
        (
            """d = com.microsoft.DequantizeLinear(x, s, z) g = com.microsoft.Gelu(d)
               u = com.microsoft.Trilu <upper=0> (g) c = com.microsoft.QuantizeLinear(u, t, z)""",
            "QuantizeLinear",
        ),
    ],
)
def test_a_contrib_node_that_onnx_can_express_becomes_onnxs(nodes, expected):
    graph = f"""(uint8[2,4,5,6] x) => (uint8[?,?,?,?] c) <float s = {{0.5}}, float t = {{4}},
        uint8 z = {{3}}, uint8[1,4,1,1] w = {{1,4,5,6}}, uint8[1,6,1,1] v = {{1,2,4,5,6,7}},
        int64[1,1] i = {{1}}> {{ {nodes} }}"""
    prepared = assert_keeps_meaning(parse(graph, 13, CONTRIB), {"x": BYTES})
    assert expected in operators(prepared) and not any(node.domain for node in prepared.graph.node)


@pytest.mark.parametrize(
    ("node", "shape"),
    [
        ("QLinearAdd (x, s, z, x, s, z, s, z)", "[?,4,5,6]"),
        ("QLinearConcat <axis=1> (s, z, x, s, z, x, s, z)", "[?,8,5,6]"),
        ("QLinearSigmoid (x, s, z, s, z)", "[?,4,5,6]"),
        ("QLinearGlobalAveragePool (x, s, z, s, z)", "[n,4,1,1]"),
        ("QLinearGlobalAveragePool <channels_last=1> (x, s, z, s, z)", "[n,1,1,6]"),
        ("QLinearAveragePool <kernel_shape=[2,2], strides=[2,2]> (x, s, z, s, z)", "[n,4,2,3]"),
        (
            """QLinearAveragePool <kernel_shape=[2,2], strides=[2,2], pads=[0,0,1,0], ceil_mode=1,
                channels_last=1> (x, s, z, s, z)""",
            "[n,2,3,6]",
        ),
    ],
)
def test_a_contrib_node_is_typed_for_the_pool_after_it(node, shape):
    graph = f"""(uint8[n,4,5,6] x) => (uint8[?,?,?,?] y) {SCALES} {{
        c = com.microsoft.{node} y = MaxPool <kernel_shape=[1,1]> (c) }}"""
    prepared = assert_keeps_meaning(parse(graph, 13, CONTRIB), {"x": BYTES})
    assert type_of(prepared, "c") == f"uint8{shape}"
    assert f'"onnx.{node.split()[0]}"' in str(import_model(prepared))


@pytest.mark.parametrize(
    "node",
    [
        "com.microsoft.QLinearAveragePool <kernel_shape=[9,9]> (x, s, z, s, z)",
        "com.microsoft.QLinearAveragePool <kernel_shape=[2]> (x, s, z, s, z)",
    ],
)
def test_an_invalid_quantized_pool_is_left_to_its_pattern_unless_checked(node):
    graph = f"(uint8[2,4,5,6] x) => (uint8[?,?,?,?] y) {SCALES} {{ [pool] y = {node} }}"
    model = parse(graph, 13, CONTRIB)
    assert '"onnx.QLinearAveragePool"' in str(import_model(prepare_model(model)))
    with pytest.raises(InvalidModel, match=r"node 'pool': .*kernel_shape"):
        prepare_model(model, check_ours=True)


@pytest.mark.parametrize(
    ("gemm", "reader"),
    [
        ("(a, s, z, w, s, o, b, t, z)", "DequantizeLinear(g, t, z)"),
        ("<transA=1, transB=1, alpha=0.3> (a, s, z, w, ss, os, , t, z)", "Cast <to=1> (g)"),
        ("(a, s, z, w, ss, os, b)", "Neg(g)"),
    ],
)
def test_a_quantized_gemm_becomes_onnxs_operators(gemm, reader):
    graph = f"""(uint8[3,3] a) => (float[] y) <float s = {{0.5}}, float t = {{1.7}},
        uint8 z = {{100}}, int8 o = {{2}}, float[3] ss = {{0.1,0.2,0.3}}, int8[3] os = {{0,-1,3}},
        int8[3,3] w = {{1,-4,5,6,0,-7,2,9,3}}, int32[3] b = {{50,-9,0}}> {{
        g = com.microsoft.QGemm {gemm} y = {reader} }}"""
    prepared = assert_keeps_meaning(
        parse(graph, 13, CONTRIB), {"a": np.uint8(ramp(3, 3) * 40 + 90)}
    )
    assert not any(node.domain for node in prepared.graph.node)


def test_a_quantized_embedding_gives_floats():
    graph = f"""(int32[1,4] ids, uint8[9,8] table, uint8[8] g) => (float[] y) {SCALES} {{
        e, mask = com.microsoft.QEmbedLayerNormalization (
            ids, , table, table, , g, g, , s, s, , s, s, z, z, , z, z)
        y = Sqrt(e) }}"""
    assert type_of(prepare_model(parse(graph, 13, CONTRIB)), "y") == "float32[?,?,?]"
