"""Loop, Scan and If compute what they do in ONNX Runtime, or are refused by name."""

import numpy as np
import pytest
from loading_models import assert_keeps_meaning, assert_same, parse, ramp, run

from onnx_lower._loading import InvalidModel, import_model, prepare_model
from onnx_lower.executors._batch import compile_batch

CONSTANTS = "<bool go = {1}, int64 four = {4}, float limit = {40}, float two = {2}>"
SIGNATURE = "(int64 i, bool c, float[] v) => (bool d, float[] w"
DOUBLE = "k = Cast <to=1> (i) u = Mul(v, two) w = Add(u, k)"
BELOW_LIMIT = "m = ReduceMax <keepdims=0> (w) d = Less(m, limit)"
COLLECT = "s = Pow(v, two) t = Identity(v)"
X = ramp(2, 3)


def loop(operands, body, shape="2,3", collects=False):
    results = ("y", "first", "second") if collects else ("y",)
    signature = SIGNATURE + ", float[] s, float[] t" * collects
    graph = f"""(float[{shape}] x, int64 n, bool on) => (float[] {", float[] ".join(results)})
        {CONSTANTS} {{
        {",".join(results)} = Loop ({operands}, x) <body = b {signature}) {{ {body} }}> }}"""
    steps = [(3, True), (20, True), (3, False), (0, True), (-1, True)]
    return graph, [{"x": X, "n": np.array(n), "on": np.array(on)} for n, on in steps]


def two_states(shape, condition):
    graph = f"""(float[{shape}] x, int64 n) => (float[] y, float[] z) {CONSTANTS} {{
        y, z = Loop (n, go, x, x) <body = b (int64 i, bool c, float[] v, float[] e)
            => (bool d, float[] w, float[] f) {{ w = Add(v, e) f = Neg(v) d = {condition} }}> }}"""
    return graph, [{"x": ramp(2, 3, 16), "n": np.array(7)}]


def scan(attributes, shape="3,3,3", state="3,3"):
    graph = f"""(float[{state}] x, float[{shape}] p, float[{shape}] q)
        => (float[] y, float[] first, float[] second) {CONSTANTS} {{
        y, first, second = Scan (x, p, q) <num_scan_inputs=2, {attributes}, body =
            b (float[] v, float[] e, float[] f) => (float[] w, float[] s, float[] t) {{
                u = Pow(e, two) t = Sub(u, f) w = Sub(t, v) s = Neg(w) }}> }}"""
    return graph, [{"x": ramp(3, 3), "p": ramp(3, 3, 3), "q": ramp(3, 3, 3).T.copy()}]


GRAPHS = {
    "counted": loop("n, on", f"{DOUBLE} d = Identity(c)"),
    "counted, no condition": loop('n, ""', f"{DOUBLE} d = Identity(go)"),
    "exit and limit": loop("n, on", f"{DOUBLE} {BELOW_LIMIT}"),
    "exit alone": loop('"", on', f"{DOUBLE} {BELOW_LIMIT}"),
    "exit by the step's number": loop("n, on", f"{DOUBLE} e = Less(i, four) d = And(c, e)"),
    "exit, constant limit": loop("four, go", f"u = Add(v, two) w = Pow(u, two) {BELOW_LIMIT}"),
    "exit, no operands": loop('"", ""', f"{DOUBLE} {BELOW_LIMIT}"),
    "a state that grows": loop("n, on", "w = Concat <axis=1> (v, x) d = Identity(c)"),
    "one dynamic state": loop("n, on", f"{DOUBLE} {BELOW_LIMIT}", "?,?"),
    "two dynamic states": two_states("a,b,16", "Identity(c)"),
    "two dynamic states and an exit": two_states("a,b,16", "Less(i, four)"),
    "collects": loop("n, on", f"{DOUBLE} {COLLECT} d = Identity(c)", collects=True),
    "collects, and yields true": loop(
        "n, on", f"{DOUBLE} {COLLECT} d = Constant <value = bool {{1}}> ()", collects=True
    ),
    "nested": loop(
        "n, on",
        f"""w = Loop (i, c, v) <body = inner (int64 j, bool e, float[] a) => (bool f, float[] r) {{
            r = Add(a, two) f = Less(j, four) }}> {BELOW_LIMIT}""",
    ),
    "scan directions": scan("scan_input_directions=[1,0], scan_output_directions=[0,1]"),
    "scan axes": scan("scan_input_axes=[1,-1], scan_output_axes=[-1,1]"),
    "scan of dynamic length": scan("scan_output_directions=[1,0]", "t,3,3"),
}


@pytest.fixture(scope="module")
def programs():
    models = [parse(graph) for graph, _ in GRAPHS.values()]
    return dict(zip(GRAPHS, compile_batch(models, "linalg"), strict=True))


@pytest.mark.parametrize("name", GRAPHS)
def test_a_loop_keeps_its_meaning(programs, name):
    graph, feeds = GRAPHS[name]
    if isinstance(programs[name], Exception):
        raise programs[name]
    for each in feeds:
        results, expected = programs[name].run(list(each.values())), run(parse(graph), **each)
        for got, wanted in zip(results, expected, strict=True):
            # ONNX Runtime knows no shape for what a loop of no steps collects.
            assert_same([got], [wanted if wanted.size else np.float32([]).reshape(got.shape)])


def test_scan_inputs_of_different_lengths_fail_the_run(programs):
    with pytest.raises(Exception, match=r"onnx\.Scan 'Scan:y': its inputs differ in length"):
        programs["scan of dynamic length"].run([ramp(3, 3), ramp(3, 3, 3), ramp(2, 3, 3)])


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        (loop("n, on", "w = ReduceSum <keepdims=0> (v) d = Not(c)"), "not a ranked tensor"),
        (loop("n, on", f"{DOUBLE} {COLLECT} {BELOW_LIMIT}", collects=True), "number of steps"),
        (scan("scan_output_axes=[0,0]", "t,n,3", "n,3"), "make its sizes static"),
        (two_states("a,b", "Identity(c)"), "IREE miscompiles"),
    ],
)
def test_a_loop_that_would_go_wrong_is_refused_by_name(case, reason):
    with pytest.raises(InvalidModel, match=f"node '(Loop|Scan):y'.*{reason}"):
        import_model(prepare_model(parse(case[0])))


def test_an_old_subgraph_lists_its_initializers_as_inputs():
    graph = """(float[2,3] x, bool c) => (float[2,3] y) { y = If (c) <
        then_branch = a (float[1] k) => (float[2,3] p) <float[1] k = {2}> { p = Mul(x, k) },
        else_branch = b () => (float[2,3] q) { q = Neg(x) }> }"""
    model = parse(graph, 8)
    model.ir_version = 3
    assert_keeps_meaning(model, *({"x": X, "c": np.array(c)} for c in (True, False)))
