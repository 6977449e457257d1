"""PT2E's quantize and dequantize as formulas."""

from ....ir.node import Declined
from ....ir.types import Element
from ....plans.plans import Plan, map_elements
from ....plans.quantized import STORED, Dequantize, Quantize, is_safe_scale, quantize
from ....plans.terms import Call, Number, Term, read_parameter
from ..arguments import Arguments, Op

_FLOAT, _INTEGER = Element.FLOAT32, Element.INT32


def _dequantize(args: Arguments) -> Plan:
    x = args.tensor("input", STORED)
    if args.node.result_type(0).element is not _FLOAT:
        raise Declined("it is fused only to float32")
    scale, zero = _parameters(args, len(x.shape))
    if known := _safe_constants(scale, zero, x.element):
        return map_elements(Call(Dequantize(*known), (x,), _FLOAT))
    return map_elements((x.to(_INTEGER) - zero).to(_FLOAT) * scale, x.shape)


def _quantize(args: Arguments) -> Plan:
    source = args.tensor("input", [Element.FLOAT16, Element.BFLOAT16, _FLOAT])
    x, element = source.to(_FLOAT), args.node.result_type(0).element
    limits = args.constant("quant_min", "int"), args.constant("quant_max", "int")
    if element not in STORED or not element.lowest <= limits[0] <= limits[1] <= element.highest:
        raise Declined("it is fused only within the range of an integer of 8 or 16 bits")
    scale, zero = _parameters(args, len(source.shape))
    known = _safe_constants(scale, zero, element)
    if known and limits == (element.lowest, element.highest):
        return map_elements(Call(Quantize(*known, element, multiplies=True), (x,), element))
    # PyTorch takes the reciprocal of a Python number before it rounds that to float32.
    steps = x * (1 / known[0] if known else 1 / scale)
    return map_elements(quantize(steps, zero, limits).to(element), source.shape)


def _parameters(args: Arguments, rank: int) -> tuple[Term, Term]:
    """The scale and the zero point, for the whole tensor or along one axis."""
    if "scale" in args.values:
        scale, zero = args.constant("scale", "float"), args.constant("zero_point", "int")
        if not is_safe_scale(scale) or abs(zero) > Element.UINT16.highest:
            raise Declined("its scale or its zero point is out of range")
        return Number(scale, _FLOAT), Number(zero, _INTEGER)
    axis = int(args.constant("axis", "int"))
    if not -rank <= axis < rank or len(args.tensor("scales", [_FLOAT]).shape) != 1:
        raise Declined("it is fused only with a scale for each element of one axis")
    along = [axis % rank - rank]
    scales = read_parameter(args.node, 1, along)
    if not args.has("zero_points"):
        return scales, Number(0, _INTEGER)
    if len(args.tensor("zero_points", [*STORED, _INTEGER, Element.INT64]).shape) != 1:
        raise Declined("it is fused only with a zero point for each element of one axis")
    return scales, read_parameter(args.node, 2, along).to(_INTEGER)


def _safe_constants(scale: Term, zero: Term, stored: Element) -> tuple[float, int] | None:
    if not isinstance(scale, Number) or not isinstance(zero, Number):
        return None
    is_safe = is_safe_scale(scale.value) and stored.lowest <= zero.value <= stored.highest
    return (scale.value, int(zero.value)) if is_safe else None


def _ops(form: str, parameters: str) -> list[Op]:
    arguments = f"input {parameters} quant_min quant_max dtype"
    return [
        Op(f"quantized_decomposed.quantize_{form}", arguments, _quantize),
        Op(f"quantized_decomposed.dequantize_{form}", f"{arguments} out_dtype", _dequantize),
    ]


OPS = [*_ops("per_tensor", "scale zero_point"), *_ops("per_channel", "scales zero_points axis")]
