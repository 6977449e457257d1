"""A few aten ops in a row: computed by the reference, and written as `torch_mlir.fx` would."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from onnx_lower._check.compare import Array, is_float
from onnx_lower.reference import aten

_UNREGISTERED = ("aten.adaptive_max_pool2d_backward", "aten.adaptive_max_pool3d_backward")


def _pad(x: Array, pads: Sequence[int], value: float) -> Array:
    pairs = [*zip(pads[::2], pads[1::2], strict=True), *[(0, 0)] * x.ndim][: x.ndim]
    return np.pad(x, pairs[::-1], constant_values=np.array(value).astype(x.dtype))


_NEIGHBOURS: dict[str, Callable[..., Any]] = {
    "aten.permute": np.transpose,
    "aten.constant_pad_nd": _pad,
    "aten.relu": lambda x: np.where(x < 0, 0, x),
    "aten.abs": np.abs,
    "aten.neg": np.negative,
    "aten.clamp": np.clip,
    "aten.add.Scalar": lambda x, other, alpha: x + other * alpha,
    "aten.add.Tensor": lambda x, other, alpha: x + other * alpha,
    "aten.sub.Tensor": lambda x, other, alpha: x - other * alpha,
    "aten.mul.Scalar": np.multiply,
    "aten.mul.Tensor": np.multiply,
    "aten.div.Scalar": np.divide,
}


class Call(NamedTuple):
    """An array among the arguments is an input or an earlier result, told by its identity."""

    operator: str
    arguments: Sequence[Any]
    results: Sequence[Array]


@dataclass
class Trace:
    """One run of a program."""

    calls: list[Call]

    def call(self, operator: str, *arguments: Any) -> list[Array]:
        if operator in _NEIGHBOURS:
            with np.errstate(all="ignore"):
                results = [np.array(_NEIGHBOURS[operator](*arguments), arguments[0].dtype)]
        else:
            results = aten.evaluate(operator, *arguments)
        self.calls.append(Call(operator, arguments, results))
        return results

    @property
    def inputs(self) -> list[Array]:
        return _except(self._read, self._made)

    @property
    def outputs(self) -> list[Array]:
        return _except(self._made, self._read)

    @property
    def _read(self) -> list[Array]:
        return [x for call in self.calls for x in call.arguments if isinstance(x, np.ndarray)]

    @property
    def _made(self) -> list[Array]:
        return [x for call in self.calls for x in call.results]


def _except(arrays: list[Array], others: list[Array]) -> list[Array]:
    return list({id(x): x for x in arrays if id(x) not in map(id, others)}.values())


def write_module(traces: Sequence[Trace], generic: bool = False) -> str:
    """A size is dynamic if it differs between the runs. `generic` makes ours `torch.operator`s."""
    first, lines = traces[0], list[str]()
    names = {id(x): f"%arg{i}" for i, x in enumerate(first.inputs)}
    names |= {id(x): f"%{i}" for i, x in enumerate(first._made)}
    runs = zip(*([*trace.inputs, *trace._made] for trace in traces), strict=True)
    types = {id(arrays[0]): _tensor_type(arrays) for arrays in runs}

    def operand(value: Any) -> tuple[str, str]:
        if isinstance(value, np.ndarray):
            return names[id(value)], types[id(value)]
        kind = "none" if value is None else type(value).__name__
        if kind == "list":
            elements, element_types = operands(value)
            kind = "list<int>"
            op = f"torch.prim.ListConstruct {elements} : ({element_types}) -> !torch.{kind}"
        else:
            bits = f"0x{np.array(value, np.float64).view(np.uint64):016X}"
            literal = {"float": bits, "none": ""}.get(kind, str(value).lower())
            op = f"torch.constant.{kind} {literal}"
        lines.append(f"%c{len(lines)} = {op}")
        return f"%c{len(lines) - 1}", f"!torch.{kind}"

    def operands(values: Sequence[Any]) -> tuple[str, str]:
        pairs = [operand(each) for each in values]
        return ", ".join(name for name, _ in pairs), ", ".join(kind for _, kind in pairs)

    for call in first.calls:
        (ins, in_types), (outs, out_types) = operands(call.arguments), operands(call.results)
        if call.operator in _UNREGISTERED or (generic and call.operator in aten.OPERATORS):
            op = f'torch.operator "torch.{call.operator}"({ins}) : ({in_types}) -> ({out_types})'
        else:
            op = f"torch.{call.operator} {ins} : {in_types} -> {out_types}"
        lines.append(f"{outs} = {op}")
    parameters = ", ".join(": ".join(operand(x)) for x in first.inputs)
    outs, out_types = operands(first.outputs)
    body = "".join(f"  {line}\n" for line in [*lines, f"return {outs} : {out_types}"])
    return f"func.func @main({parameters}) -> ({out_types}) {{\n{body}}}\n"


def _tensor_type(arrays: Sequence[Array]) -> str:
    axes = zip(*(x.shape for x in arrays), strict=True)
    sizes = ",".join(str(each[0]) if len(set(each)) == 1 else "?" for each in axes)
    dtype = arrays[0].dtype
    if is_float(dtype):
        element = dtype.name.replace("loat", "")
    else:
        element = {"b": "i1", "i": "si{}", "u": "ui{}"}[dtype.kind].format(8 * dtype.itemsize)
    return f"!torch.vtensor<[{sizes}],{element}>"
