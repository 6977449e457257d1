"""A graph as an ONNX model, or as a module of aten ops."""
