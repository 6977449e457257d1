"""The patterns behind `onnx_lower`, which re-exports all that is public.

docs/architecture.md has the layers, and the words "tap", "strip" and "plane".
"""
