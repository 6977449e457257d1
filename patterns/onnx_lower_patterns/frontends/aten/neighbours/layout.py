"""Permutations, reshapes that only add or drop axes of size 1, and constant padding."""

from ....analysis.neighbours import Padding
from ....ir.node import Declined, Node
from ....plans.plans import Plan
from ....plans.terms import Number
from ....plans.views import reshaped, transposed, with_unit_axes
from ..arguments import Arguments, Op
from ..operands import ANY, operand


def _dim(args: Arguments, name: str, rank: int) -> int:
    dim = int(args.constant(name, "int"))
    if not -rank <= dim < rank:
        raise Declined(f"{name} = {dim}: not one of {rank} axes")
    return dim % rank


def _permute(args: Arguments) -> Plan:
    rank = len(args.tensor("self", ANY).shape)
    return transposed(args.node, [dim + rank * (dim < 0) for dim in args.integers("dims")])


def _transpose(args: Arguments) -> Plan:
    perm = list(range(len(args.tensor("self", ANY).shape)))
    a, b = (_dim(args, name, len(perm)) for name in ("dim0", "dim1"))
    perm[a], perm[b] = b, a
    return transposed(args.node, perm)


def _unsqueeze(args: Arguments) -> Plan:
    shape = args.tensor("self", ANY).shape
    dim = _dim(args, "dim", len(shape) + 1)
    return with_unit_axes(args.node, (*shape[:dim], 1, *shape[dim:]))


def _squeeze(args: Arguments) -> Plan:
    """Of the axes that it names, and by default all, it drops those of size 1."""
    shape = args.tensor("self", ANY).shape
    if "dim" in args.values:
        dims = {_dim(args, "dim", len(shape))}
    elif "dims" in args.values:
        dims = {dim + len(shape) * (dim < 0) for dim in args.integers("dims")}
    else:
        dims = set(range(len(shape)))
    if any(size is None and dim in dims for dim, size in enumerate(shape)):
        raise Declined("the axis is not known to have size 1")
    kept = (size for dim, size in enumerate(shape) if size != 1 or dim not in dims)
    return with_unit_axes(args.node, tuple(kept))


def _reshape(args: Arguments) -> Plan:
    return reshaped(args.node)


def read_padding(node: Node) -> Padding:
    has_mode = len(node.operands) == 4
    args = Arguments(node, "self pad mode value" if has_mode else "self pad value")
    if has_mode and args.text("mode") != "constant":
        raise Declined("only constant padding is fused")
    x, pads = args.tensor("self", ANY), args.integers("pad")
    if len(pads) % 2 or len(pads) > 2 * len(x.shape):
        raise Declined(f"pad = {pads}: doesn't fit {len(x.shape)} axes")
    pads += [0] * (2 * len(x.shape) - len(pads))
    value = operand(args, "value", x.element) if args.has("value") else Number(0, x.element)
    return Padding([*zip(pads[::2], pads[1::2], strict=True)][::-1], value)


OPS = [
    Op("permute", "self dims", _permute),
    Op("transpose.int", "self dim0 dim1", _transpose),
    Op("unsqueeze", "self dim", _unsqueeze),
    Op("squeeze", "self", _squeeze),
    Op("squeeze.dim", "self dim", _squeeze),
    Op("squeeze.dims", "self dims", _squeeze),
    Op("prims.squeeze", "self dims", _squeeze),
    Op("flatten.using_ints", "self start_dim end_dim", _reshape),
    Op("reshape", "self shape", _reshape),
    Op("view", "self size", _reshape),
    Op("_unsafe_view", "self size", _reshape),
]
