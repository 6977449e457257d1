"""The patterns behind `onnx_lower`, which re-exports all that is public.

Imports run one way: targets -> formulas -> meaning -> node, expr -> torch_mlir.
"""
