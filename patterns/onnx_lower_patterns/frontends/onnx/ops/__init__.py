"""The list of our operators."""

from .average_pool import AVERAGE_POOL, GLOBAL_AVERAGE_POOL
from .lp_pool import GLOBAL_LP_POOL, LP_POOL
from .lrn import LRN
from .max_pool import GLOBAL_MAX_POOL, MAX_POOL
from .max_unpool import MAX_UNPOOL
from .pow import POW
from .qlinear_average_pool import QLINEAR_AVERAGE_POOL, QLINEAR_GLOBAL_AVERAGE_POOL

_ALL = (
    *(POW, MAX_POOL, AVERAGE_POOL, LP_POOL),
    *(GLOBAL_MAX_POOL, GLOBAL_AVERAGE_POOL, GLOBAL_LP_POOL),
    *(LRN, MAX_UNPOOL, QLINEAR_AVERAGE_POOL, QLINEAR_GLOBAL_AVERAGE_POOL),
)
OPERATORS = {operator.name: operator for operator in _ALL}
