import onnx_lower


def lower_neg(node):
    return onnx_lower.elementwise(node, lambda x: -x)


def lower_abs(node):
    raise KeyError("a slip")


PATTERNS = {"Neg": lower_neg, "Abs": lower_abs}
