"""Real networks through the harness. They take minutes and one is downloaded, so pytest collects
this file only when it is named:

    pytest test/e2e/harness/whole_networks.py

`python test/e2e/harness/whole_networks.py DIR` writes the models with random weights to DIR.
"""

import math
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from built_networks import BUILT, WRONG_SQUARE
from onnx import helper, numpy_helper

import onnx_lower

LIGHT = Path(onnx.__file__).parent / "backend/test/data/light"


def with_random_weights(name):
    """The onnx package fills every weight with one value, which makes all outputs 0.001."""
    model = onnx.load(LIGHT / f"light_{name}.onnx")
    graph, random = model.graph, np.random.default_rng(0)
    shapes = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    for node in [node for node in graph.node if node.op_type == "ConstantOfShape"]:
        shape = shapes[node.input[0]].tolist()
        # This scale keeps the activations of a ReLU network near 1.
        fan_in = math.prod(shape[1:]) if shape[0] > 1 else shape[-1]
        scale = math.sqrt(2 / fan_in) if len(shape) > 1 else 0.1
        weight = (random.standard_normal(shape) * scale).astype(np.float32)
        graph.initializer.append(numpy_helper.from_array(weight, node.output[0]))
        graph.input.append(
            helper.make_tensor_value_info(node.output[0], onnx.TensorProto.FLOAT, shape)
        )
        graph.node.remove(node)
    return model


def with_planted_pool():
    """SqueezeNet with an AveragePool that IREE's own lowering gets wrong, after its second pool."""
    model = onnx.version_converter.convert_version(with_random_weights("squeezenet"), 13)
    nodes = model.graph.node
    position = [i for i, node in enumerate(nodes) if node.op_type == "MaxPool"][1]
    result = nodes[position].output[0]
    nodes[position].output[0] = "before_planted"
    planted = helper.make_node(
        "AveragePool",
        ["before_planted"],
        [result],
        name="planted",
        kernel_shape=[2, 2],
        strides=[2, 2],
        ceil_mode=1,
        count_include_pad=1,
    )
    nodes.insert(position + 1, planted)
    model.graph.ClearField("value_info")
    return model


def count_ours(path):
    return sum(node.op_type in onnx_lower.OPERATORS for node in onnx.load(path).graph.node)


@pytest.mark.parametrize("name", ["squeezenet", "inception_v1"])
def test_random_weights_match_onnxruntime(harness, tmp_path, name):
    onnx.save(with_random_weights(name), tmp_path / "network.onnx")
    run = harness("network.onnx", "--reference=onnxruntime", "--save=case")
    assert run.status == 0, run.output
    assert run.case["lowered"] == count_ours(tmp_path / "network.onnx")
    golden = numpy_helper.to_array(onnx.load_tensor(tmp_path / "case/test_data_set_0/output_0.pb"))
    assert len(np.unique(golden)) > 400


@pytest.mark.parametrize("name", BUILT)
def test_built_networks_match_onnxruntime(harness, tmp_path, name):
    onnx.save(BUILT[name](), tmp_path / "network.onnx")
    run = harness("network.onnx", "--reference=onnxruntime")
    assert run.status == 0, run.output
    assert run.case["lowered"] == count_ours(tmp_path / "network.onnx")


@pytest.mark.parametrize("name", ["squeezenet", "inception_v1", "shufflenet", "bvlc_alexnet"])
def test_network_passes_as_it_comes(harness, name):
    run = harness(LIGHT / f"light_{name}.onnx")
    assert run.status == 0, run.output
    assert run.case["lowered"] == count_ours(LIGHT / f"light_{name}.onnx")


def minilm(name):
    from huggingface_hub import hf_hub_download

    return hf_hub_download("Xenova/all-MiniLM-L6-v2", f"onnx/{name}.onnx")


def test_minilm_passes_as_it_comes(harness):
    run = harness(minilm("model"))
    assert run.status == 0, run.output
    assert run.case["lowered"] == 13


@pytest.mark.parametrize("form", ["quantized", "float16"])
def test_coarse_minilm_passes_on_a_sentence_unless_one_pow_is_wrong(harness, form):
    from onnxruntime.transformers.onnx_model import OnnxModel

    model = OnnxModel(onnx.load(minilm("model_quantized" if form == "quantized" else "model")))
    if form == "float16":
        model.convert_float_to_float16(use_symbolic_shape_infer=False, keep_io_types=True)
    model.save_model_to_file("network.onnx")
    tokens = np.int64([[101, 2023, 2003, 2019, 2742, 6251, 2005, 1996, 21624, 1012, 102]])
    np.savez("x.npz", input_ids=tokens, attention_mask=tokens * 0 + 1, token_type_ids=tokens * 0)
    run = harness("network.onnx", "--input=x.npz", "--save=case")
    assert run.status == 0, run.output
    # Of all 13, the first moves the float16 output least.
    Path("wrong.py").write_text(WRONG_SQUARE % model.get_nodes_by_op_type("Pow")[0].name)
    run = harness("case", "--patterns=wrong.py")
    assert (run.status, run.case["cause"]) == (1, "wrong values"), run.output


def test_locate_finds_a_planted_pool(harness, tmp_path):
    onnx.save(with_planted_pool(), tmp_path / "planted.onnx")
    run = harness("planted.onnx", "--target=stock", "--locate", "--artifacts=out")
    assert (run.status, run.case["stage"]) == (1, "compare"), run.output
    assert run.case["culprit"]["node"] == "planted"
    assert harness("out/reproducer", "--target=stock").case["stage"] == "compare"
    assert harness("out/reproducer").status == 0


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("squeezenet", "inception_v1"):
        onnx.save(with_random_weights(name), folder / f"{name}.onnx")
    for name, build in BUILT.items():
        onnx.save(build(), folder / f"{name}.onnx")
    onnx.save(with_planted_pool(), folder / "planted.onnx")
