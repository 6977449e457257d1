"""Small networks with random weights, spelled as exporters write them."""

import math

import numpy as np
import onnx
from onnx import helper, numpy_helper

SIZE, CLASSES = 224, 100
WRONG_SQUARE = """
import onnx_lower

def square(node):
    factor = 1.05 if node.name == %r else 1.0
    return onnx_lower.elementwise(node, lambda x, two: x * x * factor)

PATTERNS = {"Pow": square}
"""


def channels_last_network():
    """An Inception-style classifier, as is the next."""
    return _ChannelsLast().model([1, SIZE, SIZE, 3])


def quantized_network():
    return _Quantized().model([1, 3, SIZE, SIZE])


def decoder_network(layers=2, width=512, heads=8):
    """Llama's layers, less the rotary embedding, on a sequence of any length."""
    net = _Network()
    add = net.add

    def number(value):
        return net.constant(np.float32(value))

    def rms_norm(x):
        mean = add("ReduceMean", add("Pow", x, number(2)), net.constant([-1]))
        scale = add("Div", number(1), add("Sqrt", add("Add", mean, number(1e-5))))
        return add("Mul", net.constant(1 + net.draw([width])), add("Mul", x, scale))

    def project(x, perm):
        y = add("MatMul", x, net.weight(width, width))
        y = add("Reshape", y, net.constant([1, -1, heads, width // heads]))
        return add("Transpose", y, perm=perm)

    length = add("Gather", add("Shape", "x"), net.constant(1))
    positions = add("Range", net.constant(0), length, net.constant(1))
    ahead = add("Greater", *(add("Unsqueeze", positions, net.constant([n])) for n in (0, 1)))
    x, mask = "x", add("Where", ahead, number(-1e9), number(0))
    for _ in range(layers):
        h = rms_norm(x)
        scores = add("MatMul", project(h, [0, 2, 1, 3]), project(h, [0, 2, 3, 1]))
        scores = add("Add", add("Mul", scores, number((width // heads) ** -0.5)), mask)
        h = add("MatMul", add("Softmax", scores), project(h, [0, 2, 1, 3]))
        h = add("Reshape", add("Transpose", h, perm=[0, 2, 1, 3]), net.constant([1, -1, width]))
        x = add("Add", x, add("MatMul", h, net.weight(width, width)))
        h = rms_norm(x)
        gate, up = (add("MatMul", h, net.weight(width, 2 * width)) for _ in range(2))
        h = add("Mul", net.silu(gate), up)
        x = add("Add", x, add("MatMul", h, net.weight(2 * width, width)))
    return net.finish({"x": [1, "length", width]}, {rms_norm(x): [1, "length", width]})


def yolo_neck_network():
    """YOLOv8n's SPPF on the coarsest features, and one step up and down its pyramid."""
    net = _Silu()
    levels = [net.conv("coarse", 256, 128, 1)]
    for _ in range(3):
        levels.append(net.pool("MaxPool", levels[-1], kernel=5, stride=1, pad=2))
    top = net.conv(net.add("Concat", *levels, axis=1), 512, 256, 1)
    up = net.add("Resize", top, "", net.constant(np.float32([1, 1, 2, 2])), mode="nearest")
    fine = net.conv(net.conv(net.add("Concat", up, "fine", axis=1), 384, 64, 1), 64, 64, 3)
    down = net.conv(fine, 64, 64, 3, stride=2)
    coarse = net.conv(net.add("Concat", down, top, axis=1), 320, 256, 1)
    inputs = {"fine": [1, 128, 40, 40], "coarse": [1, 256, 20, 20]}
    return net.finish(inputs, {fine: [1, 64, 40, 40], coarse: [1, 256, 20, 20]})


def speaker_network():
    """An x-vector: layers over time, their mean and deviation, and an embedding of length 1."""
    net, x, channels = _Network(), "features", 80
    add = net.add
    for width, kernel in ((256, 5), (256, 3), (256, 3), (256, 1), (1536, 1)):
        x, channels = add("Relu", add("Conv", x, net.weight(width, channels, kernel))), width
    time, two, least = net.constant([2]), *map(net.constant, np.float32([2, 1e-5]))
    mean = add("ReduceMean", x, time)
    variance = add("ReduceMean", add("Pow", add("Sub", x, mean), two), time)
    both = add("Concat", mean, add("Sqrt", add("Clip", variance, least)), axis=1)
    y = add("MatMul", add("Flatten", both), net.weight(2 * channels, 192))
    length = add("Sqrt", add("ReduceSum", add("Pow", y, two), net.constant([1])))
    return net.finish({"features": [1, 80, 300]}, {add("Div", y, length): [1, 192]})


BUILT = {
    "channels_last": channels_last_network,
    "quantized": quantized_network,
    "decoder": decoder_network,
    "yolo_neck": yolo_neck_network,
    "speaker": speaker_network,
}


class _Network:
    """The layers, and the classifier's architecture. A subclass says what surrounds each layer."""

    channel_axis = 1

    def __init__(self):
        self.nodes, self.weights, self.random = [], [], np.random.default_rng(0)

    def model(self, input_shape):
        x = self.conv(self.activation("image", signed=True), 3, 32, kernel=3, stride=2)
        x = self.pool("MaxPool", x, kernel=3, stride=2, pad=1)
        x = self.mixed(x, 32, 16, "AveragePool")
        x = self.pool("MaxPool", x, kernel=3, stride=2, pad=1)
        x = self.mixed(x, 64, 32, "MaxPool")
        x = self.pool("AveragePool", x, kernel=2, stride=2, pad=0)
        x = self.conv(x, 128, 256, kernel=1)
        x = self.add("Flatten", self.activation(self.spatial("GlobalAveragePool", x)))
        y = self.activation(self.add("MatMul", x, self.weight(256, CLASSES)), signed=True)
        return self.finish({"image": input_shape}, {y: [1, CLASSES]})

    def finish(self, *ends):
        """`ends` are the shapes of the inputs and of the outputs, by name."""
        declared = (
            [helper.make_tensor_value_info(x, onnx.TensorProto.FLOAT, end[x]) for x in end]
            for end in ends
        )
        graph = helper.make_graph(self.nodes, "network", *declared, self.weights)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)

    def mixed(self, x, channels, width, pool):
        """Inception's four branches, each of `width` channels."""
        branches = (
            self.conv(x, channels, width, 1),
            self.conv(self.conv(x, channels, width * 3 // 2, 1), width * 3 // 2, width, 3),
            self.conv(self.conv(x, channels, width // 2, 1), width // 2, width, 5),
            self.conv(self.pool(pool, x, kernel=3, stride=1, pad=1), channels, width, 1),
        )
        return self.activation(self.add("Concat", *branches, axis=self.channel_axis))

    def conv(self, x, channels, width, kernel, stride=1):
        weight = self.weight(width, channels, kernel, kernel)
        bias = self.constant((self.random.standard_normal(width) * 0.1).astype(np.float32))
        y = self.spatial("Conv", x, weight, bias, **_window(kernel, stride, kernel // 2))
        return self.activation(self.rectify(y))

    def rectify(self, x):
        return self.add("Relu", x)

    def silu(self, x):
        return self.add("Mul", x, self.add("Sigmoid", x))

    def pool(self, op_type, x, kernel, stride, pad):
        return self.activation(self.spatial(op_type, x, **_window(kernel, stride, pad)))

    def spatial(self, op_type, *operands, **attributes):
        return self.add(op_type, *operands, **attributes)

    def activation(self, x, signed=False):
        return x

    def weight(self, *shape):
        return self.constant(self.draw(shape))

    def draw(self, shape):
        # This scale keeps the activations of a ReLU network near 1.
        fan_in = math.prod(shape[1:]) if len(shape) > 2 else shape[0]
        return (self.random.standard_normal(shape) * math.sqrt(2 / fan_in)).astype(np.float32)

    def constant(self, array):
        self.weights.append(numpy_helper.from_array(np.asarray(array), f"w{len(self.weights)}"))
        return self.weights[-1].name

    def add(self, op_type, *operands, **attributes):
        name = f"{op_type}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(op_type, operands, [name], name, **attributes))
        return name


class _Silu(_Network):
    rectify = _Network.silu


class _ChannelsLast(_Network):
    """As TensorFlow's exporter first writes it: Transposes around each convolution and pool."""

    channel_axis = 3

    def spatial(self, op_type, x, *operands, **attributes):
        x = self.add("Transpose", x, perm=[0, 3, 1, 2])
        y = self.add(op_type, x, *operands, **attributes)
        return self.add("Transpose", y, perm=[0, 2, 3, 1])


class _Quantized(_Network):
    """QDQ: weights are int8, and each layer's result passes through uint8."""

    def activation(self, x, signed=False):
        scale, zero = (0.08, 128) if signed else (0.04, 0)
        quantization = self.constant(np.float32(scale)), self.constant(np.uint8(zero))
        stored = self.add("QuantizeLinear", x, *quantization)
        return self.add("DequantizeLinear", stored, *quantization)

    def weight(self, *shape):
        weight = self.draw(shape)
        scale = np.abs(weight).max() / np.float32(127)
        stored = np.round(weight / scale).astype(np.int8)
        return self.add("DequantizeLinear", *map(self.constant, (stored, scale, np.int8(0))))


def _window(kernel, stride, pad):
    return {"kernel_shape": [kernel] * 2, "strides": [stride] * 2, "pads": [pad] * 4}
