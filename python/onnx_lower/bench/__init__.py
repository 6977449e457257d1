"""Times our kernels beside their peers. Run it as `python -m onnx_lower.bench`."""
