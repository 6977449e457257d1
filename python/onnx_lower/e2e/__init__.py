"""The harness. Its interface is the command `python -m onnx_lower.e2e`; see docs/harness.md."""
