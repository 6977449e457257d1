"""The norms with a weight for each channel: of groups, of instances, and of a whole batch."""

from ....ir.node import Declined
from ....plans.plans import Plan, map_elements
from ....plans.rows import map_rows
from ....plans.terms import Read, Term
from ... import formulas
from ...norms import along_channels, normalize, require_channels
from ..arguments import Arguments, Op
from ..operands import operand


def _groups(args: Arguments) -> Plan:
    x, groups = args.tensor("input"), int(args.constant("num_groups", "int"))
    require_channels(x.shape, 2, groups)
    return map_rows(_outputs(args, x), range(1, len(x.shape)), keep_axes=False, groups=groups)


def _instances(args: Arguments) -> Plan:
    require_channels((x := args.tensor("input")).shape, 3)
    if args.flag("use_input_stats"):
        return map_rows(_outputs(args, x), range(2, len(x.shape)))
    wide = x.to(x.element.widened)
    defaults = {"weight": 1, "bias": 0, "running_mean": 0, "running_var": 1}
    if not (args.has("running_mean") and args.has("running_var")):
        raise Declined("it needs running_mean and running_var, or use_input_stats")
    weight, bias, mean, variance = (
        wide.like(default)
        if (given := _parameter(args, name, x)) is None
        else given.to(wide.element)
        for name, default in defaults.items()
    )
    y = formulas.normalized(wide, weight, bias, mean, variance, args.constant("eps", "float"))
    return map_elements(y.to(x.element), x.shape)


def _batch(args: Arguments) -> Plan:
    """PyTorch's core decompositions turn an instance norm into this one."""
    require_channels((x := args.tensor("input")).shape, 2)
    if not args.flag("training"):
        raise Declined("it has no running statistics, so it must be training")
    return map_rows(_outputs(args, x), [0, *range(2, len(x.shape))], keep_axes=False)


def _outputs(args: Arguments, x: Read) -> list[Term]:
    weight, bias = _parameter(args, "weight", x), _parameter(args, "bias", x)
    result = normalize(x, operand(args, "eps", x.element.widened), weight, bias)
    count = len(args.node.results)
    return result.to(x.element, args.node.result_type(count - 1).element)[:count]


def _parameter(args: Arguments, name: str, x: Read) -> Read | None:
    return along_channels(name, args.tensor(name), x.shape) if args.has(name) else None


OPS = [
    Op("group_norm", "input num_groups weight bias eps cudnn_enabled", _groups),
    Op("native_group_norm", "input weight bias N C HxW num_groups eps", _groups, results=3),
    Op(
        "instance_norm",
        "input weight bias running_mean running_var use_input_stats momentum eps cudnn_enabled",
        _instances,
    ),
    Op(
        "_native_batch_norm_legit.no_stats",
        "input weight bias training momentum eps",
        _batch,
        results=3,
    ),
]
