from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from harness_models import POOL, as_text, parse, save, with_external_weight
from onnx import helper, numpy_helper

import onnx_lower
from onnx_lower._loading import InvalidModel, import_model, load_model, prepare_model
from onnx_lower._loading.graphs import describe_type
from onnx_lower._loading.weights import tensor_array

# ONNX's inference below opset 22 gives 3 windows, and exporters write that down.
STALE = """(float[1,1,4] x) => (float[1,1,3] y) <float[1,1,3] p> {
    p = MaxPool <kernel_shape=[2], strides=[2], pads=[0,1], ceil_mode=1> (x)
    y = Relu(p) }"""


def imported(model, **options):
    module = import_model(prepare_model(model), **options)
    return module.operation.get_asm(enable_debug_info=True, use_local_scope=True)


def test_our_node_keeps_its_opset_while_the_rest_is_upgraded():
    graph = """(float[1,1,4] x) => (float[1,1,3] y) {
        p = LpPool <kernel_shape=[2], p=1.5> (x)
        y = Identity(p) }"""
    text = imported(parse(graph, opset=1))
    assert "func.func @main" in text and "opset_version = 22" in text
    assert "torch.onnx.p = 1.500000e+00 : f32, torch.onnx_meta.version = 1 : si64" in text
    assert '-> !torch.vtensor<[1,1,3],f32>  loc("LpPool:p")' in text


def test_stock_gets_the_oldest_nodes_in_todays_form():
    graph = """(float[1,2,4] x, float[2] e) => (float[1,2,3] y) {
        p = Pow <broadcast=1, axis=1> (x, e)
        y = LpPool <kernel_shape=[2], p=3.0> (p) }"""
    text = imported(parse(graph, opset=1), upgrade_ours=True)
    assert "torch.onnx.p = 3 : si64" in text and "!torch.vtensor<[2,1],f32>" in text
    assert "torch.onnx.axis" not in text and "onnx_meta.version" not in text


def test_preparing_leaves_its_argument_alone_and_can_be_repeated():
    model = parse(STALE, opset=11)
    before = model.SerializeToString()
    once = prepare_model(model)
    assert model.SerializeToString() == before
    assert imported(once) == imported(model)


def test_stale_ceil_mode_shapes_are_repaired_with_a_note():
    notes = []
    model = prepare_model(parse(STALE, opset=11), note=notes.append)
    assert describe_type(model.graph.output[0].type) == "float32[1,1,2]"
    [note] = notes
    assert "declared as float32[1,1,3] but is float32[1,1,2]" in note and "ceil_mode" in note


@pytest.mark.parametrize("declared", ["[1,1,7]", "[2]"])
def test_any_other_wrong_shape_of_our_result_is_repaired_with_a_note(declared):
    notes = []
    model = prepare_model(parse(POOL.replace("[1,1,2]", declared), opset=11), note=notes.append)
    assert describe_type(model.graph.output[0].type) == "float32[1,1,2]"
    assert notes == [
        f"repaired 1 stale shape(s): 'y' is declared as float32{declared} but is float32[1,1,2]"
    ]


def test_a_wrong_element_type_of_our_result_is_refused():
    with pytest.raises(InvalidModel, match=r"MaxPool node 'pool'.* but is float32\[1,1,2\]"):
        prepare_model(parse(POOL.replace("float[1,1,2]", "double[1,1,2]"), opset=11))


def test_a_file_loads_as_a_module_and_its_notes_are_warnings():
    with pytest.warns(UserWarning, match="model.onnx: repaired 2 stale"):
        module = onnx_lower.load(str(save(parse(STALE, opset=11))))
    assert "-> !torch.vtensor<[1,1,2],f32> attributes" in str(module)
    with pytest.raises(ValueError, match=r"nowhere\.onnx: No such file"):
        onnx_lower.load("nowhere.onnx")


def test_unknown_rank_is_not_a_scalar():
    graph = """(float[4] x, int64[n] shape) => (float[] y) {
        r = Reshape(x, shape)
        y = Pow(r, r) }"""
    assert "(!torch.vtensor<*,f32>, !torch.vtensor<*,f32>) ->" in imported(parse(graph))


def test_a_namesake_from_another_domain_is_not_ours():
    graph = "(float[4] x) => (float[4] y) { y = custom.Pow(x, x) }"
    assert '"onnx.custom.Pow"' in imported(parse(graph, more_opsets=', "custom": 1'))


def test_an_omitted_output_is_dropped():
    model = parse(POOL)
    model.graph.node[0].output.append("")
    assert '%0 = torch.operator "onnx.MaxPool"' in imported(model)


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.uint16])
def test_16_bit_tensors_without_raw_data(dtype):
    values = np.array([2, 3], dtype)
    element = helper.np_dtype_to_tensor_dtype(values.dtype)
    model = parse("() => (float[2] y) { y = Cast <to=1> (w) }")
    model.graph.initializer.add(
        name="w", dims=[2], data_type=element, int32_data=values.view(np.uint16).tolist()
    )
    assert values.tobytes().hex().upper() in str(import_model(prepare_model(model)))


def test_weights_survive_the_upgrade_and_are_no_inputs():
    model = parse("(float[2048] x, float[2048] w) => (float[2048] y) { y = Add(x, w) }", opset=7)
    model.ir_version = 3
    model.graph.initializer.append(numpy_helper.from_array(np.arange(2048, dtype=np.float32), "w"))
    graph = prepare_model(model).graph
    assert [value.name for value in graph.input] == ["x"]
    assert tensor_array(graph.initializer[0])[-1] == 2047


def test_external_data_in_a_cache_of_links():
    with_external_weight("blobs")
    Path("snapshot").mkdir()
    for name in ("model.onnx", "weights.bin"):
        Path("snapshot", name).symlink_to(f"../blobs/{name}")
    assert tensor_array(load_model(Path("snapshot/model.onnx")).graph.initializer[0])[-1] == 2047


def test_text_with_bom_and_crlf_reads_like_any_other():
    Path("clean.onnxtxt").write_text(as_text(POOL))
    Path("windows.onnxtxt").write_text(as_text(POOL), encoding="utf-8-sig", newline="\r\n")
    assert load_model(Path("windows.onnxtxt")) == load_model(Path("clean.onnxtxt"))


def test_a_negative_size_is_dynamic():
    model = parse("(float[1,4] x) => (float[1,4] y) { y = Pow(x, x) }")
    for value in (*model.graph.input, *model.graph.output):
        value.type.tensor_type.shape.dim[0].dim_value = -1
    assert "%arg0: !torch.vtensor<[?,4],f32>" in imported(model)


def test_input_shapes_make_a_model_static():
    path = save("(float[n,1,w] x) => (float[n,1,?] y) { y = MaxPool <kernel_shape=[2]> (x) }")
    model = load_model(path, input_shapes={"x": (3, 1, 9)})
    assert describe_type(model.graph.output[0].type) == "float32[3,1,8]"
