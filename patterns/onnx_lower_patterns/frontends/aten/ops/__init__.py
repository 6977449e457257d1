"""The list of PyTorch's ops that we lower."""

from . import gradients, group_norm, layer_norm, pools, pow, unpool, variances, vector_norm

_OTHERS = (*pow.OPS, *pools.OPS, *unpool.OPS, *gradients.OPS)
_NORMS = (*layer_norm.OPS, *group_norm.OPS, *variances.OPS, *vector_norm.OPS)

NORMS = {op.operator: op for op in _NORMS}
OPERATORS = {op.operator: op for op in _OTHERS} | NORMS
