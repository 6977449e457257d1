"""Every old version of an operator computes the same before and after the loader."""

import re
from collections import defaultdict

import numpy as np
import onnx
import pytest
from loading_models import assert_same, operators, parse, run
from old_versions import EXAMPLES, INPUTS, PARAMETERS
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator
from onnxruntime.capi.onnxruntime_pybind11_state import NotImplemented as NoKernel

from onnx_lower._loading import InvalidModel, prepare_model
from onnx_lower._loading.graphs import default_opset
from onnx_lower._loading.nodes import TARGET_OPSET
from onnx_lower._loading.operators import upgrade as upgrade_ours
from onnx_lower._loading.repairing.upgrading import NEWEST_REVIEWED_OPSET

REFUSED = {("Pad", 1), ("Scan", 8), ("Tile", 1)}
VERSIONS = defaultdict(list)
for schema in onnx.defs.get_all_schemas_with_history():
    if not schema.domain and schema.since_version <= NEWEST_REVIEWED_OPSET:
        VERSIONS[schema.name].append(schema.since_version)
OLD_VERSIONS = [
    (name, version)
    for name, versions in sorted(VERSIONS.items())
    for version in sorted(versions)[:-1]
    if (name, version) not in REFUSED
]


def build(text, opset):
    words = set(re.findall(r"(?<![\w\"])\w+(?![\w=\"])", text))
    feeds = {name: array for name, array in INPUTS.items() if name in words}
    model = parse(f"() => () {{ {text} }}", opset)
    for name, array in feeds.items():
        element = helper.np_dtype_to_tensor_dtype(array.dtype)
        model.graph.input.append(helper.make_tensor_value_info(name, element, array.shape))
    model.graph.initializer.extend(
        numpy_helper.from_array(np.asarray(array), name)
        for name, array in PARAMETERS.items()
        if name in words
    )
    for name in sorted(words & {"y", "y2"}):
        model.graph.output.add(name=name)
    return model, feeds


def in_a_function(model, opset):
    """The nodes of `model` at their own opset, called from a model of a newer one."""
    graph, caller = model.graph, onnx.ModelProto()
    inputs = [each.name for each in (*graph.input, *graph.initializer)]
    outputs = [each.name for each in graph.output]
    function = helper.make_function("local", "F", inputs, outputs, graph.node, model.opset_import)
    caller.CopyFrom(model)
    caller.functions.append(function)
    caller.graph.ClearField("node")
    caller.graph.node.append(helper.make_node("F", inputs, outputs, domain="local"))
    caller.opset_import[0].version = opset
    caller.opset_import.add(domain="local", version=1)
    return caller


def compute(model, feeds):
    try:
        return run(model, **feeds)
    except NoKernel:
        return ReferenceEvaluator(model).run(None, feeds)


@pytest.mark.parametrize(("name", "version"), OLD_VERSIONS)
def test_an_old_version_keeps_its_meaning(name, version):
    examples = [e for e in EXAMPLES if e.operator == name and e.first <= version <= e.last]
    assert examples, "old_versions.py needs an example"
    heir = min(each for each in VERSIONS[name] if each > version)
    for example in examples:
        model, feeds = build(example.text, version)
        opset = TARGET_OPSET if heir <= TARGET_OPSET else NEWEST_REVIEWED_OPSET
        upgraded = prepare_model(model if opset == TARGET_OPSET else in_a_function(model, opset))
        upgrade_ours(upgraded)  # As for the stock target.
        assert default_opset(upgraded) == opset
        # ONNX's own inference stumbles over the default `axes` of this one.
        onnx.checker.check_model(upgraded, full_check=name != "MeanVarianceNormalization")
        if name in ("GlobalLpPool", "MaxRoiPool", "Multinomial"):
            # No runtime has their version 22, which only adds bfloat16.
            upgraded.opset_import[0].version = 21
        assert_same(compute(upgraded, feeds), example.expected or compute(model, feeds))


@pytest.mark.parametrize(
    ("opset", "text", "reason"),
    [
        (1, "y = Pad <paddings=[0, 0, 2, 0]> (square)", "order `paddings` differently"),
        (1, "y = Tile (square, half, half)", "float `tiles`"),
        (6, "y = Dropout <is_test=0> (x)", "training mode"),
        (10, "y, y2 = Dropout (x)", "mask is used"),
        (9, "y, a, b, c, d = BatchNormalization (x, scale, bias, bias, scale)", "training"),
        (7, "y = ImageScaler <scale=0.5, bias=[1.0, 2.0, 3.0]> (x)", "experimental"),
        (7, "y = Affine <alpha=2.0> (x)", "experimental"),
        (
            11,
            'y = Resize <coordinate_transformation_mode="tf_half_pixel_for_nn"> (image, up, up)',
            "only with nearest and floor",
        ),
        (
            8,
            """y = Scan <num_scan_inputs=1, body = b (float[3] e) => (float[3] s) { s = Neg(e) }>
                ("", x)""",
            "batch axis",
        ),
    ],
)
def test_a_version_without_a_sure_heir_is_refused_by_name(opset, text, reason):
    with pytest.raises(InvalidModel, match=f"node 'old'.*{reason}"):
        prepare_model(build(f"[old] {text}", opset)[0])


def test_every_type_that_a_later_version_lacks_is_accounted_for():
    """A type is lost if a parameter no longer takes it, or must now share it with another."""
    narrowed = set()
    for name, version in OLD_VERSIONS:
        old, new = (onnx.defs.get_schema(name, each) for each in (version, NEWEST_REVIEWED_OPSET))
        for heir in (new, onnx.defs.get_schema(name, max(version, TARGET_OPSET))):
            pairs = [
                *zip(old.inputs, heir.inputs, strict=False),
                *zip(old.outputs, heir.outputs, strict=False),
            ]
            for before, after in pairs:
                tied = (other.types for other, its in pairs if its.type_str == after.type_str)
                if before.types - after.types or any(types != before.types for types in tied):
                    narrowed.add(name)
    # Dropout's mask is refused, and Split's float sizes have an example.
    assert narrowed == {"Dropout", "Erf", "QuantizeLinear", "Split"}


@pytest.mark.parametrize(
    ("opset", "node", "expected"),
    [
        (9, "Erf(x)", np.int32([-1, 0, 0, 1])),
        (10, "QuantizeLinear(x, s, z)", np.uint8([0, 3, 4, 7])),
        (13, "QuantizeLinear(x, s, z)", np.uint8([0, 3, 4, 7])),
    ],
)
def test_integers_that_only_an_old_version_takes(opset, node, expected):
    graph = f"(int32[4] x) => (y) <float s = {{2}}, uint8 z = {{3}}> {{ y = {node} }}"
    prepared = prepare_model(parse(graph, opset))
    onnx.checker.check_model(prepared, full_check=True)
    assert_same(run(prepared, x=np.int32([-9, 0, 2, 8])), [expected])


@pytest.mark.skipif(onnx.defs.onnx_opset_version() < 28, reason="this onnx lacks opset 28")
def test_a_step_that_was_never_reviewed_is_refused():
    model = in_a_function(build("[old] y = Mod(ints, few)", 13)[0], 28)
    with pytest.raises(InvalidModel, match=r"Mod node 'old'.*changes in opset 28"):
        prepare_model(model)


def test_a_node_is_checked_at_its_own_opset():
    with pytest.raises(InvalidModel, match="allowzero"):
        prepare_model(build("y = Reshape <allowzero=1> (x, v29)", 13)[0])


def test_a_node_whose_form_did_not_change_is_left_as_it_is():
    model, _ = build("a = Relu(x) b = Softmax <axis=2> (a) y = Add(b, row)", 7)
    assert operators(prepare_model(model)) == ["Relu", "Softmax", "Add"]
