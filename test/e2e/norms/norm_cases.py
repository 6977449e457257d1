"""Single norms of both dialects, with inputs and the reference's results."""

from dataclasses import dataclass, replace

import ml_dtypes
import numpy as np
import onnx

from onnx_lower import reference
from onnx_lower._fuzz.formats.aten_module import write_module
from onnx_lower._loading import prepare_model
from onnx_lower.reference import aten as aten_reference
from onnx_lower.reference._schema import domain_of

F16, BF16, F32, F64 = np.float16, ml_dtypes.bfloat16, np.float32, np.float64


@dataclass(frozen=True)
class Norm:
    """A tuple among the arguments is the shape of an input."""

    operator: str
    arguments: tuple
    attributes: dict
    outputs: str = "y"
    """A letter for each output of ONNX's, and "-" for one that is left out."""
    opset: int = 23
    dtype: type = F32
    dynamic: tuple = ()
    """The sizes that come at run time."""

    def __str__(self):
        arguments = [*self.arguments, *self.attributes.values(), self.outputs, self.opset]
        return f"{self.operator}{arguments} of {np.dtype(self.dtype)}, dynamic {self.dynamic}"

    def of(self, dtype, *dynamic):
        return replace(self, dtype=dtype, dynamic=dynamic)

    def takes(self, dtype):
        if dtype is F64:  # Its result is never narrower than its input.
            return "Skip" not in self.operator and self.arguments[-1] != 6
        return dtype is not BF16 or self.opset >= 22

    @property
    def is_aten(self):
        return self.operator.startswith("aten.")

    @property
    def operands(self):
        """float16 can't hold the sum of the first one's squares. One of its rows is all zeros."""
        generator, found = np.random.default_rng(0), list(self.arguments)
        for index, shape in enumerate(found):
            if isinstance(shape, tuple):
                x = (
                    generator.normal(20, 60, shape)
                    if index == 0
                    else generator.uniform(1, 2, shape)
                )
                found[index] = np.asarray(x).astype(self.dtype)
        if found[0].ndim > 1:
            found[0][:1, :1] = 0
        return found

    @property
    def inputs(self):
        return [x for x in self.operands if isinstance(x, np.ndarray)]

    @property
    def goldens(self):
        if self.is_aten:
            return aten_reference.evaluate(self.operator, *self.operands)
        results = reference.evaluate(self._node(), self.operands, self.opset)
        return [y for y, name in zip(results, self.outputs, strict=True) if name != "-"]

    @property
    def source(self):
        return self._module() if self.is_aten else prepare_model(self.model)

    @property
    def model(self):
        def declared(name, x):
            element = onnx.helper.np_dtype_to_tensor_dtype(x.dtype)
            return onnx.helper.make_tensor_value_info(name, element, self._dims(x))

        node = self._node()
        inputs = map(declared, filter(None, node.input), self.inputs)
        outputs = map(declared, filter(None, node.output), self.goldens)
        graph = onnx.helper.make_graph([node], "main", [*inputs], [*outputs])
        opsets = map(onnx.helper.make_opsetid, ("", "com.microsoft"), (self.opset, 1))
        return onnx.helper.make_model(graph, opset_imports=[*opsets], ir_version=10)

    def _node(self):
        inputs = ["" if x is None else f"x{i}" for i, x in enumerate(self.arguments)]
        outputs = [name.strip("-") for name in self.outputs]
        domain = domain_of(self.operator)
        return onnx.helper.make_node(
            self.operator, inputs, outputs, domain=domain, **self.attributes
        )

    def _module(self):
        operands = self.operands
        inputs = {f"x{i}": x for i, x in enumerate(operands) if isinstance(x, np.ndarray)}
        outputs = {f"y{i}": y for i, y in enumerate(self.goldens)}
        arguments = [f"x{i}" if f"x{i}" in inputs else x for i, x in enumerate(operands)]
        types = {name: (x.dtype, self._dims(x)) for name, x in (inputs | outputs).items()}
        return write_module([(self.operator, arguments, [*outputs])], {}, types, (inputs, outputs))

    def _dims(self, x):
        return [f"n{size}" if size in self.dynamic else size for size in x.shape]


def aten(name, *arguments):
    return Norm(f"aten.{name}", arguments, {})


def node(name, *arguments, outputs="y", opset=23, **attributes):
    return Norm(name, arguments, attributes, outputs, opset)


X, ROW, ROWS, CHANNELS = (2, 6, 5, 19), (19,), (5, 19), (6,)
SEQUENCE = (2, 5, 19)
INF = float("inf")

NORMS = [
    aten("layer_norm", X, [19], ROW, ROW, 0.5, True).of(F16),
    aten("native_layer_norm", X, [5, 19], None, ROWS, 1e-5).of(F32, 2),
    aten("rms_norm", X, [19], ROW, None).of(F16, 2, 5),
    aten("_fused_rms_norm", X, [5, 19], None, 0.5),
    aten("group_norm", X, 3, CHANNELS, CHANNELS, 1e-5, True).of(BF16, 2, 19),
    aten("native_group_norm", X, CHANNELS, None, 2, 6, 95, 2, 1e-5),
    aten("instance_norm", X, None, None, None, None, True, 0.1, 1e-5, True).of(F32, 5),
    aten("instance_norm", X, *[CHANNELS] * 4, False, 0.1, 1e-5, True),
    aten("_native_batch_norm_legit.no_stats", X, CHANNELS, CHANNELS, True, 0.1, 1e-5),
    aten("var", X, False),
    aten("var.dim", X, [1], True, True).of(F64),
    aten("var.correction", X, [1], 7, False),
    aten("std.correction", X, [-1, 1], 2.5, False).of(F16, 19),
    aten("var_mean.correction", X, [0, 3], None, False),
    aten("std_mean.correction", (), [0], 0, True),
    aten("linalg_vector_norm", X, 2, [-1], True, 6).of(F16),
    aten("linalg_vector_norm", X, 0, [1], False, None),
    aten("linalg_vector_norm", X, -INF, [1], False, None),
    aten("linalg_vector_norm", X, -1.5, [1, 2], False, None),
    aten("norm.ScalarOpt_dim", X, 3, [3], False).of(F16),
    node("LayerNormalization", X, ROW, (1,), axis=2, outputs="y-r", opset=17).of(F16, 2),
    node("RMSNormalization", X, ROW, epsilon=0.5).of(F16, 19),
    node("GroupNormalization", X, (3,), (3,), num_groups=3, opset=18),
    node("GroupNormalization", X, CHANNELS, CHANNELS, num_groups=2, opset=21).of(F16, 2, 5),
    node("InstanceNormalization", X, CHANNELS, CHANNELS, opset=17).of(F32, 2, 19),
    node("LpNormalization", X),
    node("SimplifiedLayerNormalization", X, ROWS, axis=-2, outputs="yr", opset=14),
    node("SkipLayerNormalization", SEQUENCE, ROWS, ROW, None, ROW, outputs="ymrs"),
    node("SkipSimplifiedLayerNormalization", SEQUENCE, SEQUENCE, ROW, outputs="y--s").of(F16, 2, 5),
]
"""One for each way through the patterns."""

MORE_NORMS = [
    aten("layer_norm", X, [19], None, None, 0.5, True),
    aten("layer_norm", (0, 19), [19], ROW, ROW, 0.5, True),
    aten("layer_norm", (3, 1), [1], (1,), (1,), 0.5, True),
    aten("rms_norm", X, [5, 19], None, 0.5),
    aten("group_norm", (4, 6), 2, None, CHANNELS, 0.5, True),
    aten("group_norm", X, 6, CHANNELS, None, 0.5, True),
    aten("group_norm", X, 1, None, None, 0.5, True),
    aten("instance_norm", X, CHANNELS, CHANNELS, None, None, True, 0.1, 0.5, True),
    aten("std", X, True),
    aten("std.dim", X, [], False, False),
    aten("var.correction", (3, 0), [1], 1, False),
    aten("var.correction", X, None, 0.5, True),
    aten("var_mean", X, True),
    aten("var_mean.dim", X, [1], False, True),
    aten("std_mean", X, False),
    aten("std_mean.dim", X, [2], True, False),
    aten("linalg_vector_norm", X, 1, None, False, None),
    aten("linalg_vector_norm", X, INF, [0, 2], True, None),
    aten("linalg_vector_norm", X, 0.5, [3], False, 7),
    aten("linalg_vector_norm", (), 3, None, False, None),
    aten("norm.Scalar", X, 2),
    node("LayerNormalization", X, ROW, outputs="ymr"),
    node("LpNormalization", X, p=1, axis=1),
    node("SkipLayerNormalization", ROWS, ROWS, ROW, ROW),
    node("SkipSimplifiedLayerNormalization", SEQUENCE, (1, 5, 19), ROW, ROW, outputs="ymrs"),
]
