"""The list of PyTorch's ops that we lower."""

from . import (
    fractional,
    gradients,
    group_norm,
    layer_norm,
    pools,
    pow,
    unpool,
    variances,
    vector_norm,
)

_OTHERS = (*pow.OPS, *pools.OPS, *fractional.OPS, *unpool.OPS, *gradients.OPS)
_NORMS = (*layer_norm.OPS, *group_norm.OPS, *variances.OPS, *vector_norm.OPS)

NORMS = {op.operator: op for op in _NORMS}
OPERATORS = {op.operator: op for op in _OTHERS} | NORMS
