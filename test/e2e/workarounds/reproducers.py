"""Small graphs that IREE gets wrong, and how to try them with and without a workaround."""

import os
from dataclasses import dataclass

import ml_dtypes
import numpy as np
import onnx
import pytest

import onnx_lower
from checking import ON_VULKAN
from onnx_lower._api import lowering
from onnx_lower._check.goldens.evaluator import evaluate_model
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import compile_batch
from onnx_lower.executors.iree import RunError, compiler_flags
from onnx_lower.executors.iree.vulkan import local_vulkan_target
from onnx_lower_patterns.workarounds import WORKAROUNDS

DYNAMIC_SIZES = {"W": 6}
"""Any other is 5."""


@dataclass(frozen=True)
class Reproducer:
    text: str
    device: str = "cpu"
    fuse: bool = True
    has_nan: bool = False

    @property
    def model(self):
        return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 22]> g {self.text}')

    def feed(self):
        generator, feed = np.random.default_rng(0), {}
        for value in self.model.graph.input:
            tensor = value.type.tensor_type
            shape = [
                dim.dim_value or DYNAMIC_SIZES.get(dim.dim_param, 5) for dim in tensor.shape.dim
            ]
            x = generator.uniform(1, 9, shape)
            if self.has_nan:
                x.flat[5] = np.nan
            feed[value.name] = x.astype(onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type))
        return feed

    def fault(self, compiled, rtol=1e-5):
        """What is wrong, if anything."""
        if isinstance(compiled, Exception):
            return str(compiled)
        feed = self.feed()
        goldens = evaluate_model(self.model, feed, [y.name for y in self.model.graph.output])
        try:
            for got, golden in zip(compiled.run(list(feed.values())), goldens, strict=True):
                own = 1e-2 if golden.dtype == ml_dtypes.bfloat16 else rtol
                np.testing.assert_allclose(np.float64(got), np.float64(golden), own)
        except (AssertionError, RunError) as error:
            return str(error)
        return None


def flags_for(device="cpu"):
    """O3 as it comes, with the fusion that `IREE_FLAGS` turns off: no flag may be the fix."""
    return compiler_flags(
        device,
        ["--iree-dispatch-creation-enable-aggressive-fusion=true"] * (device == "cpu"),
        tuned=False,
    )


def compile_alike(cases, target="linalg"):
    device, fuse = cases[0].device, cases[0].fuse
    if device == "vulkan" and local_vulkan_target() != "llvmpipe":
        stop = pytest.fail if os.environ.get("ONNX_LOWER_REQUIRE_DEVICES") else pytest.skip
        stop("needs lavapipe: run scripts/install-devices")
    models = [case.model for case in cases]
    where = ON_VULKAN if device == "vulkan" else {}
    return compile_batch(models, target, fuse=fuse, tuned=False, flags=flags_for(device), **where)


def workarounds_of(case, target="linalg", **options):
    module = import_model(prepare_model(case.model))
    report = onnx_lower.lower(module, target, fuse=case.fuse, **options)
    return {guard.name for node in report.lowered for guard in node.guards}


def without(name, monkeypatch):
    monkeypatch.setattr(lowering, "WORKAROUNDS", [x for x in WORKAROUNDS if x.name != name])
