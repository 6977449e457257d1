import onnx_lower.lit

onnx_lower.lit.configure(config)  # noqa: F821 (lit defines it)
