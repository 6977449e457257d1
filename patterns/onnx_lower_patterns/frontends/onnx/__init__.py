"""`torch.operator "onnx.*"`, as torch-mlir's and IREE's importers write it."""
