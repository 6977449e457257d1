"""One or more examples for each version of each ONNX operator that has a newer one."""

from dataclasses import dataclass

import numpy as np
from loading_models import ramp

f32, i64 = np.float32, np.int64

# An example names the operands that it needs. Inputs are fed; parameters are initializers.
INPUTS = {
    "x": ramp(2, 3, 3),
    "z": ramp(3, 2, 3).reshape(2, 3, 3)[::-1] + f32(0.5),
    "unit": np.abs(ramp(2, 3, 3)) / f32(4),
    "big": np.abs(ramp(2, 3, 3)) + f32(1),
    "row": f32([0.5, -2, 3]),
    "square": ramp(3, 3),
    "odd": f32([np.inf, np.nan, -np.inf, 1]),
    "image": ramp(1, 4, 5, 7),
    "thin": ramp(2, 1, 3, 1),
    "mask": ramp(2, 3, 3) > 0,
    "bits": np.array([True, False, True]),
    "ints": np.int32(ramp(2, 3, 3)),
    "few": np.int32([1, 2, -1]),
    "bytes": np.uint8([[0, 7], [200, 31]]),
    "picks": i64([[2, 0, 1]]),
    "labels": i64([2, 0, 1]),
    "signed": i64([2, -1, 0]),
    "yes": np.array(True),
    "grid": ramp(1, 2, 3, 2) / f32(2),
    "rois": f32([[0.5, 1, 4, 3.5]]),
    "batch_rois": f32([[0, 1, 1, 4, 3]]),
    "boxes": f32([[[0, 0, 2, 2], [0, 0, 2, 1.9], [3, 3, 4, 4]]]),
    "scores": f32([[[0.5, 0.9, 0.2]]]),
    "signal": ramp(1, 4, 3, 1),
    "heads": ramp(1, 2, 3, 4),
    "any_scales": f32([1, 1, 0.6, 1.7]),
}
PARAMETERS = {
    "zero": i64(0),
    "one": i64(1),
    "three": i64(3),
    "v0": i64([0]),
    "v1": i64([1]),
    "v2": i64([2]),
    "v12": i64([1, 2]),
    "v29": i64([2, 9]),
    "v212": i64([2, 1, 2]),
    "margins": i64([0, 1, 0, 0, 0, 2]),
    "sizes": i64([1, 4, 3, 11]),
    "pairs": i64([[1, 2], [0, 1]]),
    "low": f32(-0.5),
    "half": f32(0.5),
    "nothing": f32([]),
    "float_split": f32([1, 2]),
    "off_on": f32([-1, 5]),
    "middle": np.uint8(100),
    "scale": f32([1, 2, 0.5]),
    "bias": f32([0.25, -1, 2]),
    "each": np.abs(ramp(3, 3)),
    "up": f32([1, 1, 1.7, 2.5]),
    "down": f32([1, 1, 0.7, 0.6]),
    "mixed": f32([1, 1, 0.6, 1.7]),
    "filters": ramp(4, 4, 2, 2),
    "offsets": ramp(1, 8, 4, 6) / f32(50),
    "two_rows": ramp(2, 3),
    "places": i64(
        [[[0, 3, 4], [7, 8, 11], [12, 15, 17]], [[18, 20, 23], [24, 27, 28], [30, 32, 34]]]
    ),
    **{f"w{gates}": ramp(1, 2 * gates, 3) / f32(4) for gates in (1, 3, 4)},
    **{f"r{gates}": ramp(1, 2 * gates, 2) / f32(4) for gates in (1, 3, 4)},
}
x, z, row, square, unit, big = (INPUTS[n] for n in ("x", "z", "row", "square", "unit", "big"))
image, mask, bits, ints, few = (INPUTS[n] for n in ("image", "mask", "bits", "ints", "few"))
scale, bias, each = (PARAMETERS[name] for name in ("scale", "bias", "each"))


@dataclass(frozen=True)
class Example:
    operator: str
    text: str
    """Nodes that compute `y`, and perhaps `y2`."""
    first: int
    last: int
    expected: list | None
    """From NumPy, by ONNX's text. Where there is none, a runtime runs the old model."""


EXAMPLES = []


def add(names, text, first=1, last=25, expected=None):
    for name in names.split():
        nodes = text.replace("OP", name) if "OP" in text else f"y = {name} {text}"
        results = expected if expected is None or isinstance(expected, list) else [expected]
        EXAMPLES.append(Example(name, nodes, first, last, results))


def recurrent(step):
    """All hidden states of a recurrent layer on `x`."""
    state, states = (np.zeros((3, 2), f32),) * 2, []
    for inputs in x:
        state = step(inputs, *state)
        states.append(state[0])
    return np.stack(states)[:, None]


def sigmoid(values):
    return 1 / (1 + np.exp(-values))


def rnn(inputs, hidden, cell):
    return np.tanh(inputs @ PARAMETERS["w1"][0].T + hidden @ PARAMETERS["r1"][0].T), cell


def gru(inputs, hidden, cell):
    w, r = np.split(inputs @ PARAMETERS["w3"][0].T, 3, 1), np.split(PARAMETERS["r3"][0], 3)
    update, reset = (sigmoid(w[gate] + hidden @ r[gate].T) for gate in (0, 1))
    return (1 - update) * np.tanh(w[2] + (reset * hidden) @ r[2].T) + update * hidden, cell


def lstm(inputs, hidden, cell):
    gates = np.split(inputs @ PARAMETERS["w4"][0].T + hidden @ PARAMETERS["r4"][0].T, 4, 1)
    cell = sigmoid(gates[2]) * cell + sigmoid(gates[0]) * np.tanh(gates[3])
    return sigmoid(gates[1]) * np.tanh(cell), cell


add("Abs Ceil Floor Neg Relu Sigmoid Tanh Exp Erf Round Sign Sin Cos Tan Sinh Cosh", "(x)")
add("Asinh Atan Softplus Softsign HardSwish Mish Identity Shape Size NonZero Det", "(x)")
add("Relu", "<consumed_inputs=[0]> (x)", last=5, expected=np.maximum(x, 0))
add("Acos Asin Atanh Log Sqrt Reciprocal", "(unit)")
add("Acosh", "(big)")
add("Elu HardSigmoid LeakyRelu ThresholdedRelu", "<alpha=0.3> (x)")
add("Selu", "(x)", last=5, expected=f32(1.0507 * np.where(x > 0, x, 1.6732 * (np.exp(x) - 1))))
add("Selu", "(x)", first=6)
add("IsInf IsNaN", "(odd)")

for name, function, a, b in [
    ("Add", np.add, "x", "row"),
    ("Sub", np.subtract, "x", "row"),
    ("Mul", np.multiply, "x", "row"),
    ("Div", np.divide, "x", "row"),
    ("Greater", np.greater, "x", "row"),
    ("Less", np.less, "x", "row"),
    ("Equal", np.equal, "ints", "few"),
    ("And", np.logical_and, "mask", "bits"),
    ("Or", np.logical_or, "mask", "bits"),
    ("Xor", np.logical_xor, "mask", "bits"),
]:
    along_axis_1 = function(INPUTS[a], INPUTS[b][:, None])
    add(name, f"<broadcast=1, axis=1> ({a}, {b})", last=6, expected=along_axis_1)
    add(name, f"<broadcast=1> ({a}, {b})", last=6, expected=function(INPUTS[a], INPUTS[b]))
    add(name, f"({a}, {b})", first=7)
add("GreaterOrEqual LessOrEqual Max Min Sum Mean MatMul", "(x, z)")
add("Mod", "(ints, few)")
add("Where", "(mask, x, z)")
add("PRelu", "(x, row)", last=6, expected=np.where(x < 0, x * row[:, None], x))
add("PRelu", "(x, z)", last=6, expected=np.where(x < 0, x * z, x))
add("PRelu", "(x, row)", first=7)
add("Gemm", "<broadcast=1, transB=1> (square, square, row)", 1, 6, square @ square.T + row)
add("Gemm", "<alpha=2.0> (square, square, row)", first=7)

add("Softmax LogSoftmax Hardmax", "(x)")
add("Softmax LogSoftmax Hardmax", "<axis=0> (x)")
add("Softmax LogSoftmax Hardmax", "<axis=2> (x)")
add("Softmax LogSoftmax Hardmax", "<axis=-2> (x)", first=11)
add("ArgMax ArgMin LpNormalization Flatten", "<axis=1> (x)")
REDUCE = " ".join(f"Reduce{n}" for n in ("L1", "L2", "LogSum", "LogSumExp", "Max", "Mean", "Min"))
REDUCE += " ReduceProd ReduceSumSquare"
add(f"{REDUCE} ReduceSum", "(unit)")
add(REDUCE, "<axes=[0, 2], keepdims=0> (big)", last=17)
add("ReduceSum", "<axes=[0, 2], keepdims=0> (big)", last=12)
add("CumSum", "(x, one)")
add("TopK", "y, y2 = OP <k=2, axis=1> (x)", last=9)
add("TopK", "y, y2 = OP <axis=1> (x, v2)", first=10)

add("Cast", '<to="INT32"> (x)', last=5, expected=np.int32(x))
add("Cast", "<to=6> (x)", first=6)
add("CastLike", "(x, ints)")
add("Clip", "<min=-0.5> (x)", last=10, expected=np.maximum(x, f32(-0.5)))
add("Clip", "<min=-0.5> (odd)", first=6, last=10)
add("Clip", "(x, low, half)", first=11)
add("Concat", "(x, z)", last=3, expected=np.concatenate([x, z], 1))
add("Concat", "<axis=2> (x, z)", first=4)
add("Constant", "<value = float[2] {1, 2}> ()")
add("ConstantOfShape", "<value = float[1] {3}> (v12)")
add("Compress", "<axis=1> (x, bits)")
add("DepthToSpace", "<blocksize=2> (image)")
add("SpaceToDepth", "<blocksize=2> (filters)")
add("Dropout", "<is_test=1, ratio=0.3> (x)", last=6, expected=x)
add("Dropout", "y, unused = OP <ratio=0.3> (x)", first=7, last=11)
add("Dropout", "(x, half)", first=12)
add("Expand", "(thin, v212)")
add("EyeLike", "<k=1> (square)")
add("Gather GatherElements", "<axis=1> (square, picks)")
add("GatherND", "(x, pairs)")
add("Scatter ScatterElements", "u = Reshape(row, v1_3) y = OP (square, picks, u)")
PARAMETERS["v1_3"] = i64([1, 3])
add("ScatterND", "(x, pairs, two_rows)")
add("OneHot", "(signed, three, off_on)", expected=f32([[-1, -1, 5], [-1, -1, -1], [5, -1, -1]]))
add("Pad", "<pads=[0, 1, 0, 0, 0, 2], value=1.5> (x)", first=2, last=10)
add("Pad", '<pads=[0, 1, 0, 0, 0, 2], mode="reflect"> (x)', first=2, last=10)
add("Pad", "(x, margins, half)", first=11)
add("Reshape", "<shape=[0, -1]> (x)", last=4, expected=x.reshape(2, 9))
add("Reshape", "(x, v29)", first=5)
add("Slice", "<starts=[1], ends=[9], axes=[2]> (x)", last=9)
add("Slice", "<starts=[1, 0], ends=[2, -1]> (x)", last=9)
add("Slice", "(x, v1, v2, v2)", first=10)
add("Split", "y, y2 = OP (x)", expected=np.split(x, 2))
add("Split", "y, y2 = OP <axis=1, split=[1, 2]> (x)", last=12, expected=np.split(x, [1], 1))
add("Split", "y, y2 = OP <axis=1> (x, float_split)", last=1, expected=np.split(x, [1], 1))
add("Split", "y, y2 = OP <axis=1> (x, v12)", first=13)
add("SplitToSequence", "parts = OP <axis=1> (x) y = SequenceAt(parts, one)")
add("Squeeze", "(thin)")
add("Squeeze Unsqueeze", "<axes=[1]> (thin)", last=12)
add("Squeeze Unsqueeze", "(thin, v1)", first=13)
add("Tile", "(x, v212)", first=6)
add("Transpose", "<perm=[2, 0, 1]> (x)")
add("OptionalGetElement OptionalHasElement", "maybe = Optional(x) y = OP (maybe)")

normal = (x - bias[:, None]) / np.sqrt(scale[:, None] + f32(1e-5)) * scale[:, None] + bias[:, None]
STATISTICS = "(x, scale, bias, bias, scale)"
add("BatchNormalization", f"<is_test=1, consumed_inputs=[0,0,0,1,1]> {STATISTICS}", 1, 5, normal)
add("BatchNormalization", f"<is_test=1> {STATISTICS}", 6, 6, normal)
add("BatchNormalization", STATISTICS, first=7)
add("BatchNormalization", "<spatial=0> (x, each, square, square, each)", first=7, last=8)
add("GroupNormalization", "<num_groups=3> (x, scale, bias)")
add("InstanceNormalization", "(x, scale, bias)")
add("MeanVarianceNormalization", "(image)")
add("LRN", "<size=3, alpha=0.5> (image)")
add("Conv ConvTranspose", "<strides=[2, 2], pads=[1, 0, 0, 1]> (image, filters)")
add("Conv ConvTranspose", '<strides=[2, 1], auto_pad="SAME_UPPER"> (image, filters)')
add("DeformConv", "(image, filters, offsets)")
add("Pow", "<broadcast=1, axis=1> (big, row)", last=6, expected=big ** row[:, None])
add("Pow", "(big, row)", first=7)
add("MaxPool", "<kernel_shape=[2, 3], strides=[2, 1], pads=[1, 0, 0, 1]> (image)")
means = np.stack([x[..., 0], x[..., 1:].mean(2)], 2)  # Padding doesn't count.
add("AveragePool", "<kernel_shape=[2], strides=[2], pads=[1, 0]> (x)", expected=means)
add("GlobalMaxPool GlobalAveragePool", "(image)")
norms = np.abs(x).sum(2, keepdims=True)
add("LpPool", "<kernel_shape=[3], p=1.0> (x)", last=1, expected=norms)
add("LpPool", "<kernel_shape=[3], p=1> (x)", first=2, expected=norms)
add("GlobalLpPool", "<p=1.0> (x)", last=1, expected=norms)
add("GlobalLpPool", "<p=1> (x)", first=2, expected=norms)
add("MaxUnpool", "<kernel_shape=[2], strides=[2]> (x, places)")
add("MaxRoiPool", "<pooled_shape=[2, 2]> (image, batch_rois)")
add("RoiAlign", "<output_height=2, output_width=2> (image, rois, v0)")
add("GridSample", "(image, grid)")
add("GridSample", '<mode="bicubic"> (image, grid)', last=19)
add("GridSample", '<mode="nearest"> (image, grid)')
add("NonMaxSuppression", "(boxes, scores, v2, half)")
add("DFT", "(signal)")
add("DFT", "<axis=2> (signal)")
add("Attention", "(heads, heads, heads)")
add("NegativeLogLikelihoodLoss SoftmaxCrossEntropyLoss", "(square, labels)")
add("QuantizeLinear", "(x, half, middle)")
add("DequantizeLinear", "(bytes, half, middle)")
add("QLinearMatMul", "(bytes, half, middle, bytes, half, middle, large, middle)")
PARAMETERS["large"] = f32(50)

for name, gates, step in (("RNN", 1, rnn), ("GRU", 3, gru), ("LSTM", 4, lstm)):
    operands = f"(x, w{gates}, r{gates})"
    text = f"y, last = OP <hidden_size=2, output_sequence=1> {operands}"
    add(name, text, last=6, expected=recurrent(step))
    add(name, f"<hidden_size=2> {operands}", first=7)

for mode in ("nearest", "linear"):
    for scales in ("up", "down", "mixed", "any_scales"):
        add("Resize", f'<mode="{mode}"> (image, {scales})', last=10)
    add("Resize", f'<mode="{mode}"> (image, nothing, nothing, sizes)', first=11, last=12)
    add("Resize", f'<mode="{mode}"> (image, nothing, mixed)', first=11)
    add("Upsample", f'<mode="{mode}", scales=[1.0, 1.0, 1.7, 2.5]> (image)', first=7, last=8)
    add("Upsample", f'<mode="{mode}"> (image, up)', first=9)
FOR_NN = 'coordinate_transformation_mode="tf_half_pixel_for_nn", nearest_mode="floor"'
add("Resize", f"<{FOR_NN}> (image, nothing, mixed)", first=11, last=12)
repeated = image.repeat(2, 2).repeat(3, 3)
add("Upsample", "<height_scale=2.0, width_scale=3.0> (image)", last=6, expected=repeated)

# Distributions that have one outcome.
add("RandomNormal", "<shape=[2], mean=3.0, scale=1e-20> ()", expected=f32([3, 3]))
add("RandomUniform", "<shape=[2], low=3.0, high=3.0> ()", expected=f32([3, 3]))
add("RandomNormalLike", "<mean=3.0, scale=1e-20> (row)", expected=f32([3, 3, 3]))
add("RandomUniformLike", "<low=3.0, high=3.0> (row)", expected=f32([3, 3, 3]))
add("Bernoulli", "sure = Cast <to=1> (bits) y = OP (sure)", expected=f32(bits))
add("Multinomial", "<sample_size=2> (certain)", expected=np.int32([[1, 1]]))
INPUTS["certain"] = f32([[-200, 200, -200]])

add(
    "If",
    """(yes) <then_branch = a () => (float[2,3,3] p) { p = Softmax <axis=1> (x) },
              else_branch = b () => (float[2,3,3] q) { q = Identity(x) }>""",
)
add(
    "Loop",
    """y, y2 = OP (three, yes, x) <body = b (int64 i, bool c, float[2,3,3] v)
        => (bool d, float[2,3,3] w, float[2,3,3] s) {
            d = Identity(c) w = Softmax <axis=1> (v) s = Identity(v) }>""",
)
add(
    "Scan",
    """y, y2 = OP <num_scan_inputs=1, body = b (float[3,3] v, float[3,3] e)
        => (float[3,3] w, float[3,3] s) { w = Add(v, e) s = Softmax <axis=0> (w) }> (square, x)""",
    first=9,
)
