"""The list of our operators."""

from .average_pool import AVERAGE_POOL, GLOBAL_AVERAGE_POOL
from .group_norm import GROUP_NORM, INSTANCE_NORM
from .layer_norm import LAYER_NORM, RMS_NORM, SIMPLIFIED_LAYER_NORM
from .lp_normalization import LP_NORMALIZATION
from .lp_pool import GLOBAL_LP_POOL, LP_POOL
from .lrn import LRN
from .max_pool import GLOBAL_MAX_POOL, MAX_POOL
from .max_unpool import MAX_UNPOOL
from .pow import POW
from .qlinear_average_pool import QLINEAR_AVERAGE_POOL, QLINEAR_GLOBAL_AVERAGE_POOL
from .skip_layer_norm import SKIP_LAYER_NORM, SKIP_SIMPLIFIED_LAYER_NORM

_ALL = (
    *(POW, MAX_POOL, AVERAGE_POOL, LP_POOL),
    *(GLOBAL_MAX_POOL, GLOBAL_AVERAGE_POOL, GLOBAL_LP_POOL),
    *(LRN, MAX_UNPOOL, QLINEAR_AVERAGE_POOL, QLINEAR_GLOBAL_AVERAGE_POOL),
)
_NORMS = (
    *(LAYER_NORM, RMS_NORM, GROUP_NORM, INSTANCE_NORM, LP_NORMALIZATION),
    *(SIMPLIFIED_LAYER_NORM, SKIP_LAYER_NORM, SKIP_SIMPLIFIED_LAYER_NORM),
)
NORMS = {operator.name: operator for operator in _NORMS}
OPERATORS = {operator.name: operator for operator in _ALL} | NORMS
