"""A small Inception-style classifier with random weights, in two forms that exporters write."""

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
    return _ChannelsLast().model([1, SIZE, SIZE, 3])


def quantized_network():
    return _Quantized().model([1, 3, SIZE, SIZE])


class _Network:
    """The architecture. A subclass says what surrounds each layer."""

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
        image = helper.make_tensor_value_info("image", onnx.TensorProto.FLOAT, input_shape)
        logits = helper.make_tensor_value_info(y, onnx.TensorProto.FLOAT, [1, CLASSES])
        graph = helper.make_graph(self.nodes, "network", [image], [logits], self.weights)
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
        return self.activation(self.add("Relu", y))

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
