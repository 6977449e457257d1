"""The list of PyTorch's ops that we lower."""

from . import gradients, pools, pow, unpool

OPERATORS = {f"aten.{op.name}": op for op in (*pow.OPS, *pools.OPS, *unpool.OPS, *gradients.OPS)}
