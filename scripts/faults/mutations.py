"""Every small slip that could be made in a function of the patterns."""

import ast
import copy
from itertools import accumulate

from . import Fault

_PAIRS = (
    "pad_begin pad_end, begin end, before after, low high, first stop, stride dilation, "
    "size outputs, kernel extent, stored widened, lowest highest, minimum maximum, min max, any all"
)
NAMES = {a: b for pair in _PAIRS.split(", ") for a, b in (pair.split(), pair.split()[::-1])}
OPERATORS = {
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd},
    **{ast.And: ast.Or, ast.Or: ast.And, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq},
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt},
}
NO_EFFECT = (ast.Raise, ast.Assert, ast.JoinedStr, ast.arguments)
"""Messages and signatures don't reach the IR."""


def faults(name, text):
    """Each fault, and the lines of the statement that it lies in."""
    lines = text.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, lines))]

    def offset(line, byte):
        return starts[line - 1] + len(lines[line - 1].encode()[:byte].decode())

    for node, statement in _expressions(ast.parse(text)):
        span = offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
        for new in map(ast.unparse, _slips(node, text)):
            new = new if new.replace(".", "_").isidentifier() or new.isdigit() else f"({new})"
            yield Fault(name, text, *span, new), range(statement.lineno, statement.end_lineno + 1)


def _expressions(node, statement=None, in_function=False):
    """Those in functions. What stands outside them is a limit, a tuning or a table."""
    statement = node if isinstance(node, ast.stmt) else statement
    if in_function and isinstance(node, ast.expr):
        yield node, statement
    in_function |= isinstance(node, ast.FunctionDef | ast.Lambda)
    skipped = [getattr(node, field, None) for field in ("annotation", "returns")]
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, NO_EFFECT) and child not in skipped:
            yield from _expressions(child, statement, in_function)


def _slips(node, text):
    def changed(**fields):
        result = copy.copy(node)
        vars(result).update(fields)
        return result

    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            yield changed(value=number + 1)
        case ast.Name(id=name, ctx=ast.Load()) if name in NAMES:
            if NAMES[name] in text or name in ("min", "max", "any", "all"):
                yield changed(id=NAMES[name])
        case ast.Attribute(attr=name, ctx=ast.Load()) if name in NAMES:
            yield changed(attr=NAMES[name])
        case ast.BinOp(op=op, left=left, right=right):
            if type(op) in OPERATORS:
                yield changed(op=OPERATORS[type(op)]())
            if isinstance(op, ast.Mult | ast.Div | ast.FloorDiv):
                yield left
            if isinstance(op, ast.Sub | ast.Div | ast.FloorDiv | ast.Mod):
                yield changed(left=right, right=left)
        case ast.BoolOp(op=op):
            yield changed(op=OPERATORS[type(op)]())
        case ast.Compare(ops=[op, *rest]) if type(op) in OPERATORS:
            yield changed(ops=[OPERATORS[type(op)](), *rest])
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=orelse):
            yield changed(body=orelse, orelse=body)
        case ast.Call(func=ast.Name(id="select"), args=[condition, a, b]):
            yield changed(args=[condition, b, a])
