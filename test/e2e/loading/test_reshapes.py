"""Reshapes of dynamic tensors, which torch-mlir gets wrong without the loader's help."""

import numpy as np
import pytest
from loading_models import assert_same, operators, parse, ramp, run
from torch_mlir import passmanager

from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import compile_batch

HAZARDS = [
    ("n,c,2,3", (2, 4, 2, 3), (-1, 6)),
    ("n,c,6", (2, 4, 6), (-1, 6)),
    ("n,c,6", (2, 4, 6), (3, -1, 2)),
    ("2,c,h,6", (2, 4, 3, 6), (0, -1, 6)),
    ("n,15,h,1", (5, 15, 3, 1), (-1, 75)),
    ("n,c", (15, 3), (5, 9)),
    ("n", (150,), (-1, "k")),
    ("6,c", (6, 5), (0, -1, "k")),
    ("n,c", (2, 30), (0, "k", -1)),
]
SAFE = [
    ("2,3,4", (-1, 6)),
    ("n,4,6", (-1, 6)),
    ("n,c,6", (-1,)),
    ("n,c,6", (0, 0, -1, 2)),
    ("n,c,h", (0, -1)),
]


def reshape(declared, sizes):
    """A size of "k" is an input."""
    parts = [size if size == "k" else f"p{axis}" for axis, size in enumerate(sizes)]
    constants = (f"int64[1] p{axis} = {{{n}}}" for axis, n in enumerate(sizes) if n != "k")
    return parse(f"""(float[{declared}] x, int64[1] k) => (float[] y) <{", ".join(constants)}> {{
        s = Concat <axis=0> ({", ".join(parts)}) a = Neg(x) r = Reshape(a, s) y = Abs(r) }}""")


def test_iree_gets_each_hazard_right():
    models = [reshape(declared, sizes) for declared, _, sizes in HAZARDS]
    programs = compile_batch(models, "linalg")
    for model, program, (_, shape, _) in zip(models, programs, HAZARDS, strict=True):
        x, k = ramp(*shape), np.int64([5])
        assert_same(program.run([x, k]), run(model, x=x, k=k))


def test_torch_mlirs_own_pipeline_merges_every_dynamic_axis():
    """Left alone, it takes `n` for the result's first size and drops `c`."""
    module = import_model(prepare_model(reshape("n,c,6", (-1, 6))))
    steps = (
        "torch-onnx-to-torch-backend-pipeline,torch-backend-to-linalg-on-tensors-backend-pipeline"
    )
    passmanager.PassManager.parse(f"builtin.module({steps})", module.context).run(module.operation)
    assert "[[0, 1], [2]] : tensor<?x?x6xf32> into tensor<?x6xf32>" in str(module)


@pytest.mark.parametrize(("declared", "sizes"), SAFE)
def test_a_reshape_without_the_hazard_is_left_as_it_is(declared, sizes):
    prepared = prepare_model(reshape(declared, sizes))
    assert operators(prepared) == ["Neg", "Reshape", "Abs"]
    assert "torch.aten" not in str(import_model(prepared))


def test_a_pinned_slice_keeps_its_axes_for_the_assertion():
    graph = """(float[n,4,h,w] x) => (float[] y)
        <int64[2] zeros = {0,0}, int64[2] ones = {1,1}, int64[2] plane = {2,3}> {
        corner = Slice(x, zeros, ones, plane) y = Sub(x, corner) }"""
    prepared = prepare_model(parse(graph))
    assert operators(prepared) == ["Slice", "Reshape", "Sub"]
    assert str(import_model(prepared)).count("torch.runtime.assert") == 2
