"""Writes a graph as the module that `torch_mlir.fx` would make of it, each node as one aten op."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import onnx

from onnx_lower._check.compare import Array, is_float
from onnx_lower._fuzz.formats.aten_norms import spell_norm
from onnx_lower._fuzz.formats.onnx_model import Dims
from onnx_lower._fuzz.goldens.aten_nodes import Size, is_aten, unpack
from onnx_lower.reference._schema import read_attributes
from onnx_lower.reference.aten import OPERATORS

Tensors = Mapping[str, Array]

_UNREGISTERED = (
    *("aten.adaptive_max_pool2d_backward", "aten.adaptive_max_pool3d_backward"),
    *("aten.fractional_max_pool2d", "aten.fractional_max_pool3d"),
    *("aten.float_power.Tensor_Scalar", "aten.float_power.Scalar"),
    *("aten.std_mean", "aten.std_mean.dim", "aten.std_mean.correction"),
    *("aten._fused_rms_norm", "aten._native_batch_norm_legit.no_stats"),
    "aten.squeeze.dims",
)
_ONE_TO_ONE = {
    **{x: x.lower() for x in ("Relu", "Neg", "Abs", "Sign", "Sqrt", "Reciprocal")},
    **{x: x.lower() for x in ("Exp", "Log", "Sigmoid", "Tanh", "Erf", "Mish", "MatMul")},
    **{"Min": "minimum", "Max": "maximum", "Where": "where.self"},
}
_WITH_SCALAR_FORM = {
    **{x: x.lower() for x in ("Add", "Sub", "Mul", "Div")},
    **{"Equal": "eq", "Greater": "gt", "Less": "lt"},
}
# In the order of PyTorch's `ScalarType`.
_TYPE_CODES = {
    **{"uint8": 0, "int8": 1, "int16": 2, "int32": 3, "int64": 4},
    **{"float16": 5, "float32": 6, "float64": 7, "bool": 11, "bfloat16": 15},
}


class Text(NamedTuple):
    """An argument that is a string."""

    value: str


class Call(NamedTuple):
    operator: str
    arguments: Sequence[Any]
    """A string names a tensor."""
    results: Sequence[str]

    def bound(self, values: Mapping[str, Any]) -> list[Any]:
        """The arguments, with `values` for the tensors and their sizes."""

        def bind(each: Any) -> Any:
            if isinstance(each, Size):
                return values[each.tensor].shape[each.axis]
            if isinstance(each, Text):
                return each.value
            if isinstance(each, list):
                return [*map(bind, each)]
            return values[each] if isinstance(each, str) else each

        return [*map(bind, self.arguments)]


def spell(
    node: onnx.NodeProto, constants: Tensors, values: Tensors, as_exported: bool = False
) -> Call:
    """The aten op that computes what `node` does. Without one, this raises `ValueError`."""
    if is_aten(node):
        return Call(node.op_type, unpack(node, node.input, Size), node.output)
    if as_exported and (call := _spell_decomposed(node, constants, values)):
        return call
    name, *arguments = spell_norm(node, values) or _spell_onnx(node, constants, values)
    return Call(f"aten.{name}", arguments, node.output)


def _spell_decomposed(node: onnx.NodeProto, constants: Tensors, values: Tensors) -> Call | None:
    """The nodes take turns, by the number in their names, between aten's op and that of prims."""
    x, in_prims = node.input[0], node.name.endswith(tuple("13579"))
    if node.op_type == "Cast":
        code = _TYPE_CODES[values[node.output[0]].dtype.name]
        if in_prims:
            return Call("prims.convert_element_type", [x, code], node.output)
        return Call("aten._to_copy", [x, code, None, None, None, False, None], node.output)
    if node.op_type == "Squeeze" and node.input[1] in constants:
        axes = (constants[node.input[1]] % values[x].ndim).tolist()
        return Call("prims.squeeze" if in_prims else "aten.squeeze.dims", [x, axes], node.output)
    return None


def _spell_onnx(node: onnx.NodeProto, constants: Tensors, values: Tensors) -> list[Any]:
    op_type, attributes, [x, *rest] = node.op_type, read_attributes(node), node.input
    rank, result_type = values[x].ndim, _TYPE_CODES[values[node.output[0]].dtype.name]
    # Small constants are Python's numbers and lists in a module's source.
    known = [constants[n].tolist() if n in constants and values[n].ndim < 2 else n for n in rest]
    match op_type, known:
        case _ if op_type in _ONE_TO_ONE:
            return [_ONE_TO_ONE[op_type], x, *rest]
        case _, [other] if op_type in _WITH_SCALAR_FORM:
            form, other = ("Scalar", other) if _is_number(other) else ("Tensor", rest[0])
            alpha = [attributes.get("alpha", 1)] * (op_type in ("Add", "Sub"))
            return [f"{_WITH_SCALAR_FORM[op_type]}.{form}", x, other, *alpha]
        # PyTorch's square root differs from `pow` at -0.
        case "Pow", [p] if _is_number(p) and (abs(p) != 0.5 or not np.signbit(values[x]).any()):
            return ["pow.Tensor_Scalar", x, p]
        case "Pow", _ if values[x].dtype == values[rest[0]].dtype:
            if x in constants and not rank:
                return ["pow.Scalar", constants[x].item(), *rest]
            return ["pow.Tensor_Tensor", x, *rest]
        case "LeakyRelu", _:
            return ["leaky_relu", x, attributes.get("alpha", 0.01)]
        case "Gelu", _:
            return ["gelu", x, Text(attributes.get("approximate", "none"))]
        case "Softplus", _:
            return ["softplus", x, 1, 20]
        case "Expand", [shape]:
            return ["expand", x, shape, False]
        case "Clip", _:
            return ["clamp", x, *(None if end == "" else end for end in [*known, ""][:2])]
        case "Cast", _:
            return ["to.dtype", x, result_type, False, False, None]
        case "Transpose", _:
            return ["permute", x, attributes["perm"]]
        case "Squeeze", [[axis]]:
            return ["squeeze.dim", x, axis]
        case "Unsqueeze", [[axis]]:
            return ["unsqueeze", x, axis]
        case "Reshape", [list(shape)]:
            return ["view", x, [size or Size(x, axis) for axis, size in enumerate(shape)]]
        case "Flatten", _ if attributes["axis"] == 1:
            return ["flatten.using_ints", x, 1, -1]
        case "Concat", _:
            return ["cat", [x, *rest], attributes["axis"]]
        case "Slice", [[start], [end], [axis], [step]]:
            return ["slice.Tensor", x, axis, start, end, step]
        case "Pad", [list(pads)] | [list(pads), float() | int()] if not attributes:
            last_first = [pads[axis + end] for axis in reversed(range(rank)) for end in (0, rank)]
            return ["constant_pad_nd", x, last_first, [*known, 0][1]]
        case "Resize", [_, [1, 1, rows, columns]]:
            return ["upsample_nearest2d.vec", x, None, [rows, columns]]
        case "Shape", _:
            return ["size", x]
        case "ConstantOfShape", _:
            shape = constants[x].tolist() if x in constants else x
            return ["full", shape, values[node.output[0]].item(0), result_type, None, None, None]
        case "ReduceMean" | "ReduceSum" | "ReduceMax" | "ReduceMin" | "ReduceL2", [axes]:
            keeps = bool(attributes["keepdims"])
            return {
                "ReduceMean": ["mean.dim", x, axes, keeps, None],
                "ReduceSum": ["sum.dim_IntList", x, axes, keeps, None],
                "ReduceMax": ["amax", x, axes, keeps],
                "ReduceMin": ["amin", x, axes, keeps],
                "ReduceL2": ["linalg_vector_norm", x, 2, axes, keeps, None],
            }[op_type]
        case "Softmax", _:
            return ["softmax.int", x, attributes["axis"], None]
        case "Conv", _:
            spatial = rank - 2
            window = [attributes["strides"], attributes["pads"][:spatial], [1] * spatial]
            return [
                "convolution",
                x,
                *rest,
                None,
                *window,
                False,
                [0] * spatial,
                attributes["group"],
            ]
    raise ValueError(f"this {op_type} has no spelling in aten")


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def write_module(
    calls: Sequence[Call],
    constants: Tensors,
    tensors: Mapping[str, tuple[np.dtype[Any], Dims]],
    signature: tuple[Sequence[str], Sequence[str]],
    generic: bool = False,
    annotated: bool = False,
) -> str:
    """`generic` makes ours `torch.operator`s. `annotated` adds an export's ops without results."""
    lines, literals, symbols = list[str](), set[str](), set[str]()
    types = {name: _tensor_type(*each) for name, each in tensors.items()}

    def define(op: str, kind: str) -> tuple[str, str]:
        lines.append(f"%{len(lines)} = {op}")
        return f"%{len(lines) - 1}", kind

    def operand(value: Any) -> tuple[str, str]:
        if isinstance(value, str):
            if value in constants and value not in literals:
                literals.add(value)
                lines.append(f"%{value} = {_literal(constants[value])}")
            return f"%{value}", types[value]
        if isinstance(value, Text):
            return define(f'torch.constant.str "{value.value}"', "!torch.str")
        if isinstance(value, Size):
            names, kinds = operands(value)
            return define(f"torch.aten.size.int {names} : {kinds} -> !torch.int", "!torch.int")
        if isinstance(value, list):
            names, kinds = operands(value)
            element = {str: "vtensor", float: "float"}.get(type(value[0]) if value else int, "int")
            kind = f"!torch.list<{element}>"
            return define(f"torch.prim.ListConstruct {names} : ({kinds}) -> {kind}", kind)
        kind = "none" if value is None else type(value).__name__
        bits = f"0x{np.array(value, np.float64).view(np.uint64):016X}"
        literal = {"float": bits, "none": ""}.get(kind, str(value).lower())
        return define(f"torch.constant.{kind} {literal}", f"!torch.{kind}")

    def operands(values: Sequence[Any]) -> tuple[str, str]:
        pairs = [operand(each) for each in values]
        return ", ".join(name for name, _ in pairs), ", ".join(kind for _, kind in pairs)

    def bind_shapes(names: Sequence[str]) -> None:
        for name in names if annotated else ():
            dims = tensors[name][1]
            own = [*dict.fromkeys(size for size in dims if isinstance(size, str))]
            lines.extend(_symbol(size) for size in own if size not in symbols)
            symbols.update(own)
            lines.extend([_binding(name, dims, own, types[name])] if own else [])

    bind_shapes(signature[0])
    for operator, arguments, results in calls:
        if annotated and operator == "aten._to_copy":
            code = _TYPE_CODES[tensors[arguments[0]][0].name]
            ins, in_types = operands([arguments[0], None, None, code, None, None])
            lines.append(f"torch.aten._assert_tensor_metadata {ins} : {in_types}")
        if operator == "aten.size":
            types[results[0]] = "!torch.list<int>"
        (ins, in_types), (outs, out_types) = operands(arguments), operands(results)
        if operator in _UNREGISTERED or (generic and operator in OPERATORS):
            op = f'torch.operator "torch.{operator}"({ins}) : ({in_types}) -> ({out_types})'
        else:
            op = f"torch.{operator} {ins} : {in_types} -> {out_types}"
        lines.append(f"{outs} = {op}")
        bind_shapes(results)
    parameters = ", ".join(": ".join(operand(name)) for name in signature[0])
    outs, out_types = operands(signature[1])
    body = "".join(f"  {line}\n" for line in [*lines, f"return {outs} : {out_types}"])
    return f"func.func @main({parameters}) -> ({out_types}) {{\n{body}}}\n"


def _symbol(name: str) -> str:
    limits = f"min_val = 0, max_val = {2**63 - 1}"
    return f'%{name} = torch.symbolic_int "{name}" {{{limits}}} : !torch.int'


def _binding(name: str, dims: Dims, symbols: Sequence[str], kind: str) -> str:
    shape = f"affine_map<()[{', '.join(symbols)}] -> ({', '.join(map(str, dims))})>"
    return f"torch.bind_symbolic_shape %{name}, [%{', %'.join(symbols)}], {shape} : {kind}"


def _literal(x: Array) -> str:
    builtin = "x".join([*map(str, x.shape), _element(x.dtype)])
    data, kind = f'"0x{x.tobytes().hex().upper()}"', _tensor_type(x.dtype, x.shape)
    return f"torch.vtensor.literal(dense<{data}> : tensor<{builtin}>) : {kind}"


def _tensor_type(dtype: np.dtype[Any], dims: Dims) -> str:
    sizes = ",".join("?" if isinstance(size, str) else str(size) for size in dims)
    return f"!torch.vtensor<[{sizes}],{_element(dtype)}>"


def _element(dtype: np.dtype[Any]) -> str:
    if is_float(dtype):
        return dtype.name.replace("loat", "")
    return {"b": "i1", "i": "si{}", "u": "ui{}"}[dtype.kind].format(8 * dtype.itemsize)
