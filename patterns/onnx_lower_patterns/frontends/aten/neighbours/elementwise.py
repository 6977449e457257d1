"""PyTorch's elementwise ops as formulas."""

import operator
from collections.abc import Callable

from ....ir.node import Declined
from ....ir.types import Element
from ....numerics.value import select
from ....plans.plans import Plan, map_elements
from ....plans.terms import Number, Term, read_parameter
from ... import formulas
from ..arguments import FLOATS, NUMBERS, Arguments, Op
from ..operands import ANY, broadcast_of, is_scalar, operand

Formula = Callable[..., Term]

WIDE_SCALARS = {
    "div": ["other"],
    "elu": ["alpha", "scale", "input_scale"],
    "leaky_relu": ["negative_slope"],
    "mul": ["other"],
    "softplus": ["beta", "threshold"],
}
"""The scalars that PyTorch keeps in float32 beside a 16-bit tensor. It rounds all others."""


def _arithmetic(
    name: str, arguments: str, formula: Formula, kinds: tuple[Element, ...] = NUMBERS
) -> Op:
    """It computes in the result's type, or in float32 for a 16-bit one."""

    def read(args: Arguments) -> Plan:
        element = args.node.result_type(0).element
        if element not in kinds:
            raise Declined(f"it is not fused on {element}")

        def widened(name: str) -> Term | None:
            if not args.has(name):
                return None
            is_wide = name in wide_scalars and is_scalar(args, name)
            return operand(args, name, element.widened if is_wide else element).to(element.widened)

        return map_elements(formula(*map(widened, args.values)).to(element), broadcast_of(args))

    wide_scalars = WIDE_SCALARS.get(name.partition(".")[0], [])
    return Op(name, arguments, read)


def _comparison(name: str, compare: Formula) -> Op:
    def read(args: Arguments) -> Plan:
        element = args.tensor("self", NUMBERS).element
        if args.is_tensor("other"):
            args.tensor("other", [element])
        elif not element.is_float and not 0 <= args.constant("other", "int") <= element.highest:
            raise Declined(f"other may not fit {element}")
        pair = (operand(args, each, element).to(element.widened) for each in args.values)
        return map_elements(compare(*pair), broadcast_of(args))

    return Op(name, "self other", read)


def _logical(name: str, arguments: str, formula: Formula) -> Op:
    def read(args: Arguments) -> Plan:
        return map_elements(formula(*(args.tensor(each, [Element.BOOL]) for each in args.values)))

    return Op(name, arguments, read)


def _where(args: Arguments) -> Plan:
    element, condition = args.node.result_type(0).element, args.tensor("condition", [Element.BOOL])
    pair = (operand(args, name, element).to(element.widened) for name in ("self", "other"))
    return map_elements(select(condition, *pair).to(element), broadcast_of(args))


def _cast(args: Arguments) -> Plan:
    return map_elements(formulas.cast(args.tensor("self", ANY), args.node.result_type(0).element))


def _copy(args: Arguments) -> Plan:
    return map_elements(args.tensor("self", ANY))


def _dropout(args: Arguments) -> Plan:
    if args.flag("train"):
        raise Declined("it is training")
    return _copy(args)


def _batch_norm(args: Arguments) -> Plan:
    source = args.tensor("input", FLOATS)
    is_training = "training" in args.values and args.flag("training")
    if is_training or not (args.has("running_mean") and args.has("running_var")):
        raise Declined("it is training")
    x = source.to(source.element.widened)

    def parameter(index: int, default: float) -> Term:
        if not args.node.has_operand(index):
            return x.like(default)
        if args.node.operand_type(index).rank != 1 or len(source.shape) < 2:
            raise Declined("it is fused only with one set of parameters for each channel")
        return read_parameter(args.node, index, [1 - len(source.shape)]).to(x.element)

    scale, bias, mean, variance = map(parameter, range(1, 5), (1, 0, 0, 1))
    result = formulas.normalized(x, scale, bias, mean, variance, args.constant("eps", "float"))
    return map_elements(result.to(source.element), source.shape)


def _scaled(x: Term, alpha: Term) -> Term:
    return x if isinstance(alpha, Number) and alpha.value == 1 else x * alpha


def _gelu(args: Arguments) -> Plan:
    x = args.tensor("self")
    return map_elements(
        formulas.gelu(x.to(x.element.widened), args.text("approximate")).to(x.element)
    )


def _softplus(x: Term, beta: Term, threshold: Term) -> Term:
    scaled = _scaled(x, beta)
    curve = formulas.log1p(formulas.exp(scaled))
    return select(scaled > threshold, x, curve if scaled is x else curve / beta)


def _elu(x: Term, alpha: Term, scale: Term, input_scale: Term) -> Term:
    below = _scaled(formulas.expm1(_scaled(x, input_scale)), alpha)
    return _scaled(select(x > 0, x, below), scale)


def _sign(x: Term) -> Term:
    """NaN gives 0."""
    return select(x > 0, 1, x if x.element.is_unsigned else select(x < 0, -1, x.like(0)))


def _clamp(x: Term, low: Term | None, high: Term | None) -> Term:
    if any(isinstance(bound, Number) and bound.value != bound.value for bound in (low, high)):
        raise Declined("a bound is NaN")
    return formulas.clamp(x, low, high)


_BINARY: dict[str, tuple[str, Formula, tuple[Element, ...]]] = {
    "add": ("self other alpha", lambda x, y, alpha: x + _scaled(y, alpha), NUMBERS),
    "sub": ("self other alpha", lambda x, y, alpha: x - _scaled(y, alpha), NUMBERS),
    "mul": ("self other", operator.mul, NUMBERS),
    "div": ("self other", operator.truediv, FLOATS),
}
_FORMS = ("Tensor", "Scalar")
_NORMALIZED = "input weight bias running_mean running_var"

OPS = [
    *(_arithmetic(f"{name}.{form}", *rest) for name, rest in _BINARY.items() for form in _FORMS),
    _arithmetic("rsub.Scalar", "self other alpha", lambda x, y, alpha: y - _scaled(x, alpha)),
    _arithmetic("abs", "self", abs),
    _arithmetic("clamp", "self min max", _clamp),
    _arithmetic("clamp_max", "self max", lambda x, high: _clamp(x, None, high)),
    _arithmetic("clamp_min", "self min", lambda x, low: _clamp(x, low, None)),
    _arithmetic("erf", "self", formulas.erf, FLOATS),
    _arithmetic("exp", "self", formulas.exp, FLOATS),
    _arithmetic("expm1", "self", formulas.expm1, FLOATS),
    _arithmetic("elu", "self alpha scale input_scale", _elu, FLOATS),
    Op("gelu", "self approximate", _gelu),
    _arithmetic("hardsigmoid", "self", formulas.hard_sigmoid, FLOATS),
    _arithmetic("hardswish", "self", formulas.hard_swish, FLOATS),
    _arithmetic("hardtanh", "self min_val max_val", _clamp),
    _arithmetic("leaky_relu", "self negative_slope", formulas.leaky_relu, FLOATS),
    _arithmetic("log", "self", formulas.log, FLOATS),
    _arithmetic("log1p", "self", formulas.log1p, FLOATS),
    _arithmetic("maximum", "self other", Term.maximum),
    _arithmetic("minimum", "self other", Term.minimum),
    _arithmetic("mish", "self", formulas.mish, FLOATS),
    _arithmetic("neg", "self", operator.neg),
    _arithmetic("reciprocal", "self", lambda x: 1 / x, FLOATS),
    _arithmetic("relu", "self", lambda x: formulas.clamp(x, 0, None)),
    _arithmetic("relu6", "self", lambda x: formulas.clamp(x, 0, 6)),
    _arithmetic("rsqrt", "self", lambda x: 1 / x.sqrt(), FLOATS),
    _arithmetic("sigmoid", "self", formulas.sigmoid, FLOATS),
    _arithmetic("silu", "self", lambda x: x * formulas.sigmoid(x), FLOATS),
    _arithmetic("sign", "self", _sign),
    _arithmetic("softplus", "self beta threshold", _softplus, FLOATS),
    _arithmetic("sqrt", "self", Term.sqrt, FLOATS),
    _arithmetic("tanh", "self", formulas.tanh, FLOATS),
    *(
        _comparison(f"{name}.{form}", getattr(operator, name))
        for name in ("eq", "ne", "lt", "le", "gt", "ge")
        for form in _FORMS
    ),
    _logical("logical_and", "self other", operator.and_),
    _logical("logical_or", "self other", operator.or_),
    _logical("logical_not", "self", operator.invert),
    Op("where.self", "condition self other", _where),
    Op("to.dtype", "self dtype non_blocking copy memory_format", _cast),
    Op("_to_copy", "self dtype layout device pin_memory non_blocking memory_format", _cast),
    Op("prims.convert_element_type", "self dtype", _cast),
    Op("type_as", "self other", _cast),
    Op("alias", "self", _copy),
    Op("detach", "self", _copy),
    Op("dropout", "self p train", _dropout),
    Op("clone", "self memory_format", _copy),
    Op("contiguous", "self memory_format", _copy),
    Op("batch_norm", f"{_NORMALIZED} training momentum eps cudnn_enabled", _batch_norm),
    *(
        Op(name, f"{_NORMALIZED} training momentum eps", _batch_norm, results=3)
        for name in ("native_batch_norm", "_native_batch_norm_legit")
    ),
    Op(
        "_native_batch_norm_legit_functional",
        f"{_NORMALIZED} training momentum eps",
        _batch_norm,
        results=5,
    ),
    Op(
        "_native_batch_norm_legit_no_training",
        f"{_NORMALIZED} momentum eps",
        _batch_norm,
        results=3,
    ),
]
