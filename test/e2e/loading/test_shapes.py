"""Sizes: which are inferred, which declared ones are kept, and what is folded."""

import numpy as np
import pytest
from loading_models import assert_keeps_meaning, operators, parse, ramp, run, type_of
from onnx import numpy_helper

from onnx_lower._loading import InvalidModel, prepare_model

INTEGERS = """int64[1] v0 = {0}, int64[1] v1 = {1}, int64[1] v2 = {2}, int64[1] v4 = {4},
    int64[1] minus = {-1}, int64[2] zeros = {0,0}, int64[2] ones = {1,1}, int64[2] plane = {2,3}"""
IMAGES = [{"x": ramp(2, 4, 3, 5)}, {"x": ramp(1, 4, 6, 2)}]
CUSTOM = ', "custom": 1'


def dynamic(nodes, declared="", result="float[?,?,?,?] y", more_opsets=""):
    declarations = f"{INTEGERS}, {declared}" if declared else INTEGERS
    graph = f"(float[n,4,h,w] x) => ({result}) <{declarations}> {{ {nodes} }}"
    return parse(graph, more_opsets=more_opsets)


def notes_of(model):
    notes = []
    prepare_model(model, note=notes.append)
    return notes


@pytest.mark.parametrize("ceil_mode", [0, 1])
def test_a_right_declared_size_is_kept_in_a_dynamic_model(ceil_mode):
    nodes = f"""p = MaxPool <kernel_shape=[2,2], ceil_mode={ceil_mode}> (x)
        corner = Slice(p, zeros, ones, plane) c = Softmax(corner) y = Sub(x, c)"""
    prepared = assert_keeps_meaning(dynamic(nodes, "float[n,4,1,1] c"), *IMAGES)
    assert type_of(prepared, "c") == "float32[n,4,1,1]"


@pytest.mark.parametrize("traced", ["float[2,4,2,4] c", "float[n,4,2,4] c", "float[n,4,223,223] c"])
def test_a_size_that_was_only_traced_is_dropped(traced):
    model = dynamic("c = MaxPool <kernel_shape=[2,2]> (x) y = Relu(c)", traced)
    assert type_of(prepare_model(model), "y") == "float32[n,4,?,?]"


def test_a_slice_is_not_assumed_to_fit_in_a_dynamic_axis():
    prepared = assert_keeps_meaning(dynamic("y = Slice(x, v0, v4, v2)"), *IMAGES)
    assert type_of(prepared, "y") == "float32[n,4,?,w]"


@pytest.mark.parametrize(("start", "end"), [("v0", "v1"), ("v1", "v2"), ("minus", "far")])
def test_a_slice_of_one_element_that_is_broadcast_has_a_static_size(start, end):
    nodes = f"row = Slice(x, {start}, {end}, v2) c = Neg(row) y = Sub(x, c)"
    prepared = assert_keeps_meaning(dynamic(nodes, "int64[1] far = {9999999999}"), *IMAGES)
    assert type_of(prepared, "c") == "float32[n,4,1,w]"


def test_a_slice_of_one_element_may_be_empty_unless_it_is_broadcast():
    model = dynamic("row = Slice(x, v1, v2, v2) y = Mul(row, two)", "float two = {2}")
    assert_keeps_meaning(model, {"x": ramp(2, 4, 1, 5)}, *IMAGES)


def test_either_of_two_dynamic_sizes_may_be_the_one_that_is_broadcast():
    graph = f"""(float[a] p, float[b] q) => (float[?,?] y) <{INTEGERS}> {{
        s = Add(p, q) n = Shape(p) to = Concat <axis=0> (n, minus) y = Reshape(s, to) }}"""
    assert_keeps_meaning(parse(graph), {"p": ramp(1), "q": ramp(3)}, {"p": ramp(3), "q": ramp(3)})


@pytest.mark.parametrize(
    ("before", "declared", "expected"),
    [
        ("Relu(x)", "float[n,4,1,1] c", "[?,4,1,1]"),
        ("Relu(x)", "float[2,4,1,1] c", "[?,?,?,?]"),
        ("Relu(x)", "float[n,4,1,1] c, float[n,4,3,5] r", "[?,?,?,?]"),
        ("MaxPool <kernel_shape=[2,2], ceil_mode=1> (x)", "float[n,4,1,1] c", "[?,?,?,?]"),
    ],
)
def test_an_unknown_operators_declared_sizes_count_unless_in_doubt(before, declared, expected):
    model = dynamic(f"r = {before} c = custom.F(r) y = Pow(c, c)", declared, more_opsets=CUSTOM)
    assert type_of(prepare_model(model), "c") == f"float32{expected}"


def test_sizes_that_depend_on_data_or_on_a_fed_default_stay_dynamic():
    graph = """(float[6] x, int64[2] to = {2,3}) => (int64[1,4] found, float[2,3] y) {
        found = NonZero(x) y = Reshape(x, to) }"""
    prepared = prepare_model(parse(graph), fed=["to"])
    assert (type_of(prepared, "found"), type_of(prepared, "y")) == ("int64[1,?]", "float32[?,?]")


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        (
            """n = Shape <end=1> (x) hw = Shape <start=2> (x)
               to = Concat <axis=0> (n, v2, minus, hw) y = Reshape(x, to)""",
            "[n,2,2,h,w]",
        ),
        (
            """s = Shape(x) h = Gather(s, v2) w = Gather(s, minus) n = Slice(s, v0, v1)
               area = Mul(h, w) to = Concat <axis=0> (n, area, minus) y = Reshape(x, to)""",
            "[n,?,4]",
        ),
        (  # PyTorch's `expand(n, -1, h, -1)`.
            """m = GlobalMaxPool(x) s = Shape(x) n = Gather(s, v0) h = Gather(s, v2)
               asked = Concat <axis=0> (n, minus, h, minus) keeps = Equal(asked, minus)
               to = Where(keeps, v1, asked) y = Expand(m, to)""",
            "[n,4,h,1]",
        ),
        (
            "nc = Shape <end=2> (x) to = Concat <axis=0> (nc, plane) y = Resize(x, , , to)",
            "[n,4,2,3]",
        ),
        ("s = Shape <start=1> (x) y = ConstantOfShape(s)", "[4,h,w]"),
        ("n = Shape <end=1> (x) y = Slice(x, v0, n, v2)", "[n,4,?,w]"),
    ],
)
def test_sizes_are_followed_through_shape_arithmetic(nodes, expected):
    prepared = assert_keeps_meaning(dynamic(nodes, result="float[] y"), *IMAGES)
    assert type_of(prepared, "y") == f"float32{expected}"


def test_an_integer_that_may_be_minus_one_is_not_taken_for_a_size():
    graph = f"""(float[3,1] x, int64[1] k) => (int64[2] y) <{INTEGERS}> {{
        asked = Concat <axis=0> (k, v2) keeps = Equal(asked, minus)
        y = Where(keeps, v1, asked) }}"""
    assert_keeps_meaning(parse(graph), *({"x": ramp(3, 1), "k": np.int64([k])} for k in (-1, 3)))


def test_a_dynamic_size_is_not_read_as_zero():
    graph = """(float[n,3,w] x) => (float[?,?,?] y) {
        y = Attention <q_num_heads=2, kv_num_heads=2> (x, x, x) }"""
    assert_keeps_meaning(parse(graph, 23), {"x": ramp(2, 3, 8)})


@pytest.mark.parametrize("declared", ["", ", float[1,1,7,9] r"])
@pytest.mark.parametrize(
    ("opset", "node", "scales"),
    [
        (10, "Resize(x, s)", "float[4] s = {1,1,0.7,0.9}"),
        (22, "Resize(x, , s)", "float[4] s = {1,1,0.7,0.9}"),
        (22, "Resize <axes=[3,-2]> (x, , s)", "float[2] s = {0.9,0.7}"),
    ],
)
def test_a_resize_scales_its_sizes_in_float32(opset, node, scales, declared):
    graph = f"(float[1,1,10,10] x) => (float[] y) <{scales}{declared}> {{ r = {node} y = Neg(r) }}"
    model = parse(graph, opset)
    prepared = prepare_model(model)
    assert type_of(prepared, "y") == "float32[1,1,7,9]" and not notes_of(model)
    assert run(model, x=ramp(1, 1, 10, 10))[0].shape == (1, 1, 7, 9)


def test_a_range_takes_vectors_of_one():
    model = dynamic("k = Shape <start=1, end=2> (x) y = Range(v0, k, v2)", result="int64[?] y")
    assert type_of(prepare_model(model), "y") == "int64[2]"


def test_computed_pads_become_one_constant():
    nodes = """k = Shape <start=1, end=2> (x) fill = ConstantOfShape <value = int64[1] {0}> (k)
        halves = Div(plane, v2) pads = Concat <axis=0> (fill, zeros, halves) y = Pad(x, pads)"""
    prepared = assert_keeps_meaning(dynamic(nodes), *IMAGES)
    assert operators(prepared) == ["Pad"]
    [pads] = prepared.graph.initializer
    assert numpy_helper.to_array(pads).tolist() == [0, 0, 0, 0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    "node",
    ["Div(a, b)", "Mod(a, b)", "Mod <fmod=1> (a, b)", "Cast <to=7> (f)", "Slice(a, e, s, o, e)"],
)
def test_folding_rounds_and_clamps_as_a_runtime_does(node):
    graph = f"""(int64[1] x) => (int64[?] y)
        <int64[4] a = {{7,-7,7,-7}}, int64[4] b = {{2,2,-2,-2}}, float[2] f = {{-1.5,2.7}},
        int64[1] e = {{-1}}, int64[1] s = {{-99}}, int64[1] o = {{0}}> {{
        c = {node} y = Add(x, c) }}"""
    assert operators(assert_keeps_meaning(parse(graph), {"x": np.int64([1])})) == ["Add"]


def test_a_division_by_zero_is_left_to_run_time():
    nodes = "c = Div(v1, v0) y = Neg(c)"
    assert "Div" in operators(prepare_model(dynamic(nodes, result="int64[1] y")))


def test_our_operators_are_never_folded_away():
    graph = """() => (float[1,1,4] y, int64[3] s) <float[1,1,3] c = {1,2,3}> {
        p = Pow(c, c) l = LRN <size=1> (p) m, i = MaxPool <kernel_shape=[2]> (l)
        y = MaxUnpool <kernel_shape=[3]> (m, i) g = GlobalMaxPool(c) t = Shape(g) s = Neg(t) }"""
    prepared = prepare_model(parse(graph))
    assert operators(prepared) == ["Pow", "LRN", "MaxPool", "MaxUnpool", "GlobalMaxPool", "Neg"]


@pytest.mark.parametrize(
    ("shape", "expected"), [("", "[n,4,?,?]"), (", s", "[n,4,h,w]"), (", given", "[2,4,7,7]")]
)
def test_max_unpool_has_the_shape_that_it_is_given(shape, expected):
    window = "<kernel_shape=[2,2], strides=[2,2]>"
    nodes = f"s = Shape(x) m, i = MaxPool {window} (x) y = MaxUnpool {window} (m, i{shape})"
    model = dynamic(nodes, "int64[4] given = {2,4,7,7}")
    prepared = assert_keeps_meaning(model, {"x": ramp(2, 4, 4, 6)})
    assert type_of(prepared, "y") == f"float32{expected}"


SQUEEZE_IF = """size = Shape <start=AXIS, end=3> (u) first = Gather(size, v0)
    unit = Equal(first, v1)
    [choice] r = If (unit) <
        then_branch = a () => (float[] t) <int64[1] v = {AXIS}> { t = Squeeze(u, v) },
        else_branch = b () => (float[] t) { t = Identity(u) }>"""


@pytest.mark.parametrize("result", ["r", "y"])
def test_an_if_on_a_known_size_gives_way_to_its_branch(result):
    nodes = f"u = Unsqueeze(x, v1) {SQUEEZE_IF.replace('AXIS', '1')} y = Pow(r, r)"
    prepared = assert_keeps_meaning(dynamic(nodes, result=f"float[] {result}"), *IMAGES)
    assert "If" not in operators(prepared) and type_of(prepared, result) == "float32[n,4,h,w]"


@pytest.mark.parametrize(
    ("nodes", "culprit", "remedy"),
    [
        ("[drop] r = Squeeze(x)", "Squeeze node 'drop'", "give it axes"),
        (f"u = Relu(x) {SQUEEZE_IF.replace('AXIS', '2')}", "If node 'choice'", "one rank"),
        ("[mine] r = custom.F(x)", "custom.F node 'mine'", "declare the type and shape of 'r'"),
    ],
)
def test_a_lost_rank_is_traced_to_the_node_that_lost_it(nodes, culprit, remedy):
    model = dynamic(f"{nodes} a = Abs(r) [power] y = Pow(a, a)", "", "float[] y", CUSTOM)
    [note] = notes_of(model)
    assert "Pow node 'power' needs the rank of 'a'" in note and f"lost at {culprit}" in note
    assert remedy in note


def test_a_rank_follows_from_what_is_declared_further_on():
    nodes = "m = GlobalMaxPool(x) s = Squeeze(m) a = Abs(s) y = Pow(a, v2)"
    model = dynamic(nodes, result="float[n,4] y")
    assert type_of(assert_keeps_meaning(model, IMAGES[0]), "s") == "float32[n,4]"
    assert not notes_of(model)


def test_a_rank_does_not_follow_from_a_broadcast_that_hides_it():
    model = dynamic("s = Squeeze(x) y = Pow(x, s)")
    assert type_of(prepare_model(model), "s") == "float32[*]"


def test_a_loop_keeps_only_the_sizes_that_no_pass_changes():
    graph = """(float[2,3] x, int64 n) => (float[2,?] y, int64[2] seen)
        <bool go = {1}, int64[2] none = {0,0}> {
        y, seen = Loop (n, go, x, none) <body = b (int64 i, bool c, float[2,?] v, int64[2] last)
            => (bool d, float[2,?] w, int64[2] s) {
                d = Identity(c) w = Concat <axis=1> (v, x) t = Shape(v) s = Neg(t) }> }"""
    feeds = ({"x": ramp(2, 3), "n": np.array(n)} for n in (1, 3))
    assert type_of(assert_keeps_meaning(parse(graph), *feeds), "v") == "float32[2,?]"


def test_a_pool_in_a_scan_has_our_shape():
    graph = """(float[3,1,1,4] x) => (float[?,?,?,?] y) {
        y = Scan <num_scan_inputs=1, body = b (float[] e) => (float[] s) {
            s = MaxPool <kernel_shape=[2], strides=[2], pads=[0,1], ceil_mode=1> (e) }> (x) }"""
    assert type_of(prepare_model(parse(graph, 11)), "y") == "float32[3,1,1,2]"


def test_our_checks_are_off_unless_asked_for():
    model = parse("(float[1,1,4] x) => (float[1,1,0] y) { y = MaxPool <kernel_shape=[5]> (x) }")
    assert type_of(prepare_model(model), "y") == "float32[1,1,0]"
    with pytest.raises(InvalidModel, match="MaxPool node 'MaxPool:y': no window fits"):
        prepare_model(model, check_ours=True)
