"""Each norm alone: right on every target, and one kernel where there are kernels."""

import warnings

import numpy as np
import onnx
import pytest
from norm_cases import BF16, CHANNELS, F16, F32, F64, MORE_NORMS, NORMS, ROW, X, aten, node

import onnx_lower
from onnx_lower._check.compare import compare, tolerance_for
from onnx_lower._fuzz.formats.aten_module import write_module
from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import (
    Executable,
    choose_executor,
    compile_together,
    import_for,
    lower_whole,
)

ALL_DYNAMIC = (2, 5, 19)


def problems(norms, target, executor="mlir"):
    programs = []
    for norm in norms:
        module = import_for(norm.source, target)
        report = lower_whole(module, target)
        assert not report.declined
        if target in ("iree-cpu", "vector"):
            assert [each.operator for each in report.lowered] == [norm.operator], report.left
        if target == "iree-cpu" and norm in NORMS and "instance" not in norm.operator:
            assert str(module).count('"flow.dispatch.workgroups"') == 1, norm
        programs.append(Executable(module))
    compile_together(programs, choose_executor(executor))
    for norm, program in zip(norms, programs, strict=True):
        if isinstance(program.compiled, Exception):
            yield f"{norm}: {program.compiled}"
            continue
        for got, golden in zip(program.run(norm.inputs), norm.goldens, strict=True):
            if mismatch := compare(got, golden, **vars(tolerance_for("sum", golden))):
                yield f"{norm}: {mismatch}"


@pytest.mark.parametrize(
    ("target", "executor", "norms"),
    [
        ("vector", "mlir", NORMS),
        ("iree-cpu", "iree", NORMS[4::8]),
        ("linalg", "mlir", NORMS[::5]),
        ("torch", "mlir", NORMS[1::5]),
    ],
    ids=["vector", "iree-cpu", "linalg", "torch"],
)
def test_they_agree_with_the_reference(target, executor, norms):
    assert "\n".join(problems(norms, target, executor)) == ""


@pytest.mark.parametrize("target", ["linalg", "torch"])
def test_a_group_norm_of_no_elements_is_not_left_to_divide_by_zero(target):
    empty = [
        aten("group_norm", (0, 6), 2, CHANNELS, CHANNELS, 0.5, True),
        node("GroupNormalization", (0, 6, 3), CHANNELS, CHANNELS, num_groups=2, opset=21),
    ]
    assert "\n".join(problems(empty, target)) == ""


def test_onnx_reduces_squares_in_float32():
    model = onnx.parser.parse_model("""<ir_version: 10, opset_import: ["" : 13]>
        g (float16[1,4096] x) => (float16[1] y) { y = ReduceSumSquare<axes=[1], keepdims=0>(x) }""")
    module = import_for(prepare_model(model), "vector")
    assert lower_whole(module, "vector").lowered
    compile_together([program := Executable(module)], choose_executor("mlir"))
    assert program.run([np.full((1, 4096), -3, F16)]) == [9 * 4096]


@pytest.mark.slow
@pytest.mark.parametrize("target", onnx_lower.TARGETS)
@pytest.mark.parametrize("form", [(F32,), (F32, *ALL_DYNAMIC), (F16,), (BF16, 2), (F64, 19)])
def test_all_agree_in_every_form(target, form):
    norms = [each.of(*form) for each in (*NORMS, *MORE_NORMS) if each.takes(form[0])]
    assert "\n".join(problems(norms, target, "iree" if target == "iree-cpu" else "mlir")) == ""


def lowered(source, target, **settings):
    """The report, and whether the module has changed. A warning is an error."""
    module = import_for(source, target)
    before = str(module)
    with warnings.catch_warnings(action="error"):
        report = onnx_lower.lower(module, target, **settings)
    return report, str(module) != before


@pytest.mark.parametrize("target", ["linalg", "torch"])
@pytest.mark.parametrize(
    "norm", [MORE_NORMS[0], aten("var", X, True).of(F16), node("LayerNormalization", X, ROW)]
)
def test_what_a_backend_gets_right_is_left_to_it(target, norm):
    report, has_changed = lowered(norm.source, target)
    assert not (has_changed or report.lowered or report.declined)
    (left,) = report.left
    assert left.operator == norm.operator and "the backend lowers it well" in left.reason


@pytest.mark.parametrize(
    "norm",
    [
        aten("rms_norm", X, [19], ROW, 0.5).of(F16),
        aten("rms_norm", X, [19], ROW, None),
        aten("rms_norm", X, [19], ROW, 0.5).of(F32, 19),
        aten("instance_norm", X, None, None, None, None, True, 0.1, 0.5, True),
        aten("instance_norm", X, *[CHANNELS] * 4, False, 0.1, 0.5, True),
        aten("instance_norm", X, *[CHANNELS] * 4, True, 0.1, 0.5, True).of(F32, 5),
        aten("var.correction", X, [1], 7, False),
        aten("std_mean", X, True),
        aten("norm.Scalar", X, 0),
        node("LayerNormalization", X, ROW).of(F64),
        node("LayerNormalization", X, ROW, outputs="y-r"),
        node("GroupNormalization", X, CHANNELS, CHANNELS, num_groups=2).of(F16),
        node("InstanceNormalization", X, CHANNELS, CHANNELS).of(F32, 5),
        node("LpNormalization", X),
    ],
    ids=str,
)
def test_what_a_backend_gets_wrong_is_lowered(norm):
    report, _ = lowered(norm.source, "linalg")
    assert [each.operator for each in report.lowered] == [norm.operator]


@pytest.mark.parametrize(
    ("factor", "settings", "expected"),
    [("x", {}, ["aten.mean.dim"]), ("w", {}, []), ("x", {"operators": ["Pow"]}, [])],
)
def test_only_a_mean_of_squares_is_a_norm(factor, settings, expected):
    calls = [
        ("aten.mul.Tensor", ["x", factor], ["p"]),
        ("aten.mean.dim", ["p", [1], True, None], ["y"]),
    ]
    types = dict.fromkeys("xwp", (np.dtype(F32), [4, 64])) | {"y": (np.dtype(F32), [4, 1])}
    report, _ = lowered(write_module(calls, {}, types, ("xw", "y")), "vector", **settings)
    assert [each.operator for each in report.lowered] == expected
    assert all(len(each.fused) == 1 for each in report.lowered)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("constant.int 19", "constant.int 18", "normalized_shape is [18], but must be [19]"),
        ("[19],f16", "[1],f16", "weight is [1], but must be [19]"),
        ("f16", "complex<f32>", "complex numbers"),
    ],
)
def test_a_norm_that_we_cannot_take_stays(old, new, reason):
    report, has_changed = lowered(NORMS[0].source.replace(old, new), "iree-cpu")
    assert not (has_changed or report.lowered or report.declined)
    assert reason in report.left[0].reason


def test_a_caller_may_leave_norms_out_or_bring_a_pattern():
    def refuse(node):
        raise onnx_lower.Declined("not today")

    source = node("LayerNormalization", X, ROW).source
    assert not lowered(source, "iree-cpu", operators=["Pow"])[1]
    with pytest.raises(onnx_lower.LoweringError, match="not today"):
        lowered(source, "linalg", patterns={"LayerNormalization": refuse})
