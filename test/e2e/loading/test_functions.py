"""Local functions, opset imports and attributes, as ONNX Runtime takes them."""

import numpy as np
import onnx
import pytest
from loading_models import assert_keeps_meaning, assert_same, parse, ramp, run

from onnx_lower._loading import InvalidModel, import_model, prepare_model
from onnx_lower._loading.operators import original_opset

LOCAL = '"local": 1'


def function(text, opset=18):
    return f'<domain: "local", opset_import: ["": {opset}, {LOCAL}]> {text}'


def calling(graph, *functions, opset=18):
    return parse(" ".join([graph, *functions]), opset, f", {LOCAL}" if opset else LOCAL)


def test_a_default_attribute_counts_unless_the_call_gives_one():
    model = calling(
        """(float[1,1,3] x) => (float[1,1,2] a, float[1,1,2] b, float[1,1,2] c) {
            a = local.Norm(x) b = local.Norm <p=2> (x) c = local.Outer(x) }""",
        function("Norm <p: int = 1> (x) => (y) { y = LpPool <kernel_shape=[2], p: int = @p> (x) }"),
        function("Outer <q: int = 2> (x) => (y) { y = local.Norm <p: int = @q> (x) }"),
    )
    sums, norms = np.float32([[[7, 7]]]), np.float32([[[5, 5]]])
    assert_same(run(prepare_model(model), x=np.float32([[[3, 4, 3]]])), [sums, norms, norms])


def test_onnx_may_be_imported_by_a_function_alone():
    model = calling(
        "(float[1,1,3] x) => (float[1,1,2] y) { y = local.Pool(x) }",
        function("Pool (x) => (y) { y = MaxPool <kernel_shape=[2]> (x) }"),
        opset=None,
    )
    assert_keeps_meaning(model, {"x": ramp(1, 1, 3)})


@pytest.mark.parametrize(("outer", "inner"), [(18, 11), (11, 18), (13, 24)])
def test_each_node_has_the_opset_of_its_own_function(outer, inner):
    nodes = "s = Softmax <axis=1> (x) y = MaxPool <kernel_shape=[1]> (s)"
    model = calling(
        f"(float[1,2,3] x) => (float[1,2,3] y, float[1,2,3] z) {{ {nodes} z = local.F(x) }}",
        function(f"F (x) => (y) {{ {nodes} }}", inner),
        opset=outer,
    )
    prepared, x = prepare_model(model), ramp(1, 2, 3)
    expected = [np.exp(x) / np.exp(x).sum(1 if opset >= 13 else None) for opset in (outer, inner)]
    assert_same(run(prepared, x=x), expected)
    pools = [node for node in prepared.graph.node if node.op_type == "MaxPool"]
    assert list(map(original_opset, pools)) == [outer, inner]


def test_a_function_may_hand_a_value_on_and_a_call_may_omit_outputs():
    model = calling(
        """(float[2] x) => (float[2] a, float[2] b, float[2] c) {
            a = local.F(x) "", b, c = local.F(x) }""",
        function("F (v) => (n, twice, v) { n = Neg(v) twice = Add(n, n) }"),
    )
    x = ramp(2)
    assert_same(run(prepare_model(model), x=x), [-x, -2 * x, x])


def test_the_names_in_a_function_do_not_capture_those_of_a_branch():
    model = calling(
        """(bool c, float[2] x) => (float[2] y) { f = local.F(x) y = If (c) <
            then_branch = a () => (float[2] r) { t = Abs(x) u = local.F(t) r = Add(u, f) },
            else_branch = b () => (float[2] r) { r = local.F(f) }> }""",
        function("F (v) => (r) { t = Neg(v) r = Exp(t) }"),
    )
    assert_keeps_meaning(model, *({"c": np.array(c), "x": ramp(2)} for c in (True, False)))


def test_a_function_that_calls_itself_is_refused():
    model = calling(
        "(float[2] x) => (float[2] y) { y = local.F(x) }",
        function("F (v) => (r) { r = local.F(v) }"),
    )
    with pytest.raises(InvalidModel, match="Cycl"):
        prepare_model(model)


@pytest.mark.parametrize(("first", "last"), [(11, 11), (11, 13), (13, 11)])
@pytest.mark.parametrize("domain", ["", "ai.onnx"])
def test_of_two_imports_of_one_domain_the_last_counts(first, last, domain):
    graph = "(float[1,2,2] x) => (float[1,2,2] y) { y = Softmax(x) }"
    model, notes = parse(graph, first, f', "{domain}": {last}'), []
    assert_keeps_meaning(model, {"x": ramp(1, 2, 2)})
    prepare_model(model, note=notes.append)
    assert len(notes) == (first != last)


@pytest.mark.parametrize("node", ["MaxPool", "AveragePool", "LpPool", "Conv"])
def test_empty_and_private_attributes_are_ignored(node):
    operands = "x, w" if node == "Conv" else "x"
    model = parse(f"""(float[1,1,3] x) => (float[1,1,2] y) <float[1,1,2] w = {{1, 2}}> {{
        y = {node} <kernel_shape=[2]> ({operands}) }}""")
    clean = prepare_model(model)
    attributes = model.graph.node[0].attribute
    attributes.extend(
        [onnx.helper.make_attribute(*each) for each in [("auto_pad", ""), ("__a", 1)]]
    )
    for name in ("strides", "pads", "dilations"):
        attributes.add(name=name, type=onnx.AttributeProto.INTS)
    assert prepare_model(model) == clean


def test_an_omitted_output_between_others_stays_omitted():
    model = parse("""(float[2,3] x, float[3] s) => (float[2,3] y, float[2,1] r) {
        y, "", r = LayerNormalization(x, s) }""")
    prepared = assert_keeps_meaning(model, {"x": ramp(2, 3), "s": ramp(3)})
    assert "f32>, !torch.none, !torch.vtensor<[2,1],f32>)" in str(import_model(prepared))


def test_a_remark_need_not_be_utf_8():
    model = parse("(float[2] x) => (float[2] y) { y = Pow(x, x) }")
    clean = prepare_model(model)
    model.graph.node[0].doc_string = model.producer_name = "schoen"
    latin = onnx.ModelProto.FromString(model.SerializeToString().replace(b"schoen", b"sch\xf6n!"))
    assert prepare_model(latin) == clean


DEFAULT = "(float e = {2}, float[2] x) => (float[2] y) { y = Pow(x, e) }"


def test_a_default_is_a_constant_unless_it_is_fed():
    x = np.float32([2, 3])
    assert_same(run(prepare_model(parse(DEFAULT)), x=x), [x**2])
    fed = prepare_model(parse(DEFAULT), fed=["e"])
    assert [value.name for value in fed.graph.input] == ["e", "x"] and not fed.graph.initializer


def test_below_ir_version_4_an_initializer_can_not_be_fed():
    model = parse(DEFAULT)
    model.ir_version = 3
    with pytest.raises(InvalidModel, match="no input 'e' to feed"):
        prepare_model(model, fed=["e"])
