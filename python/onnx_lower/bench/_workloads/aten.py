"""PyTorch's own ops that ONNX lacks: gradients of pools, and adaptive windows."""

from collections.abc import Callable, Iterator
from typing import Any

from onnx_lower._fuzz.graph import GraphCase
from onnx_lower._fuzz.profiles.aten import lone_pool
from onnx_lower.bench._workloads.workload import Shape, Workload, other_sizes

_MAX_GRADIENT, _AVERAGE_GRADIENT = "max_pool2d_with_indices_backward", "avg_pool2d_backward"
_HALVING, _PYRAMID = ([2, 2], [2, 2], [0, 0]), (1, 512, 60, 60)
_ROWS: dict[str, tuple[str, Shape, list[Any]]] = {
    "stem_gradient": (_MAX_GRADIENT, (1, 64, 112, 112), [[3, 3], [2, 2], [1, 1], [1, 1], False]),
    "max_2x2_gradient": (_MAX_GRADIENT, (1, 128, 112, 112), [*_HALVING, [1, 1], False]),
    "average_2x2_gradient": (_AVERAGE_GRADIENT, (1, 128, 56, 56), [*_HALVING, False, True, None]),
    "average_3x3_gradient": (
        _AVERAGE_GRADIENT,
        (1, 288, 35, 35),
        [[3, 3], [1, 1], [1, 1], False, True, None],
    ),
    "adaptive_average_7x7": ("adaptive_avg_pool2d", _PYRAMID, [[7, 7]]),
    "adaptive_average_6x6": ("adaptive_avg_pool2d", (1, 256, 13, 13), [[6, 6]]),
    "adaptive_max_7x7": ("adaptive_max_pool2d", _PYRAMID, [[7, 7]]),
}


def aten_ops(seed: int | None, wanted: Callable[[str], bool]) -> Iterator[Workload]:
    for name, (operator, usual, arguments) in _ROWS.items():
        if wanted(name):
            shape = other_sizes(usual, seed, name)
            yield _workload(name, lone_pool(f"aten.{operator}", shape, arguments))


def _workload(name: str, case: GraphCase) -> Workload:
    [call], [(inputs, goldens)] = case.calls, case.data_sets

    def in_pytorch(torch: Any, *tensors: Any) -> Any:
        op = getattr(torch.ops.aten, call.operator.removeprefix("aten.")).default
        return op(*call.bound(dict(zip(case.feeds[0], tensors, strict=True))))

    unread = [1] if "backward" in call.operator else []  # The pool's input.
    return Workload(name, str(case), case.text, inputs, lambda: goldens, in_pytorch, unread=unread)
