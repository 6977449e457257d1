"""Runs the patterns: on their own, as a pass, or in a caller's pattern set."""

import functools
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal, TypedDict, Unpack, get_args

from torch_mlir import ir
from torch_mlir.passmanager import PassManager
from torch_mlir.rewrite import PatternRewriter, RewritePatternSet, walk_and_apply_patterns

from onnx_lower_patterns.dialects import load_torch_dialects
from onnx_lower_patterns.meaning.schemas import SCHEMAS
from onnx_lower_patterns.node import Declined, Node, operator_of
from onnx_lower_patterns.options import NegativeIntExponent, Options, require_choice
from onnx_lower_patterns.targets import EMITTERS

from ._report import DeclinedNode, LoweredNode, LoweringError, Report

OPERATORS: tuple[str, ...] = tuple(SCHEMAS)
TARGETS: tuple[str, ...] = tuple(EMITTERS)

OnDeclined = Literal["error", "keep"]
Pattern = Callable[[Node], Sequence[ir.Value]]


class Settings(TypedDict, total=False):
    """The keyword arguments that all three entry points take."""

    operators: Collection[str] | None
    """Which of our operators to lower; all by default."""
    patterns: Mapping[str, Pattern] | None
    """The caller's patterns, by operator. They add to ours or take their place."""
    negative_int_exponent: NegativeIntExponent
    vector_bits: int | None
    """The vector width that `iree-cpu` plans for; this machine's by default."""
    fuse: bool
    """Whether a node may take in its neighbours."""


def lower(
    module: ir.Module | ir.Operation,
    target: str = "linalg",
    *,
    on_declined: OnDeclined = "error",
    **settings: Unpack[Settings],
) -> Report:
    """Rewrites `module` in place.

    A declined node stays as it is. Unless `on_declined` is "keep", it raises `LoweringError`.
    """
    require_choice("on_declined", on_declined, get_args(OnDeclined))
    report = _walk(module.operation, _choose_patterns(target, **settings))
    if report.declined and on_declined == "error":
        raise LoweringError(report)
    return report


def add_pass(
    pass_manager: PassManager,
    target: str = "linalg",
    *,
    on_declined: OnDeclined = "error",
    **settings: Unpack[Settings],
) -> Report:
    """Appends the lowering to `pass_manager`. The report fills as the pass runs.

    Unless `on_declined` is "keep", a declined node is an MLIR error and fails the pass.
    """
    require_choice("on_declined", on_declined, get_args(OnDeclined))
    patterns = _choose_patterns(target, **settings)
    total = Report()

    def run(op: ir.Operation, this_pass: Any) -> None:
        try:
            report = _walk(op.operation, patterns)
        except Exception as error:  # It would abort the process on its way through C++.
            op.location.emit_error(f"a pattern raised {error!r}")
            this_pass.signal_pass_failure()
            return
        total.lowered += report.lowered
        total.declined += report.declined
        if report.declined and on_declined == "error":
            for node in report.declined:
                node.location.emit_error(str(node))
            this_pass.signal_pass_failure()

    pass_manager.add(run, "OnnxLower", "onnx-lower", "Lower ONNX Pow and pooling operators")
    return total


def populate_patterns(
    pattern_set: RewritePatternSet, target: str = "linalg", **settings: Unpack[Settings]
) -> Report:
    """Adds the patterns to `pattern_set`. The report fills as a driver applies them.

    A driver takes a declined node for one that didn't match, so look at `Report.declined`.
    """
    rewrite = _Rewrite(_choose_patterns(target, **settings))
    pattern_set.add("torch.operator", rewrite)
    return rewrite.report


def _choose_patterns(
    target: str,
    operators: Collection[str] | None = None,
    patterns: Mapping[str, Pattern] | None = None,
    **options: Any,
) -> dict[str, Pattern]:
    require_choice("target", target, TARGETS)
    if isinstance(operators, str):
        raise TypeError(f"operators must be a collection of names, such as [{operators!r}]")
    shared = Options(**options)
    chosen: dict[str, Pattern] = {}
    for operator in OPERATORS if operators is None else operators:
        require_choice("an operator", operator, OPERATORS)
        chosen[operator] = functools.partial(EMITTERS[target][operator], options=shared)  # type: ignore[call-arg]
    for operator in patterns or ():
        if operator.startswith("onnx."):
            raise ValueError(f'name the pattern for {operator!r} without "onnx."')
    return chosen | dict(patterns or {})


def _walk(op: ir.Operation, patterns: Mapping[str, Pattern]) -> Report:
    rewrite = _Rewrite(patterns)
    pattern_set = RewritePatternSet(op.context)
    pattern_set.add("torch.operator", rewrite)
    walk_and_apply_patterns(op, pattern_set.freeze())
    if rewrite.error:
        raise rewrite.error
    return rewrite.report


class _Rewrite:
    """The one pattern on `torch.operator`, which picks ours or the caller's by name."""

    def __init__(self, patterns: Mapping[str, Pattern]) -> None:
        self.patterns = patterns
        self.report = Report()
        self.error: BaseException | None = None
        self._declined: dict[tuple[ir.Value, ...], DeclinedNode] = {}

    def __call__(self, view: ir.OpView, rewriter: PatternRewriter) -> bool:
        """Returns True for "no match", as the bindings want it."""
        op = view.operation
        pattern = self.patterns.get(operator_of(op) or "")
        if pattern is None:
            return True
        node = Node(op)
        # The greedy driver comes back to a declined node, which should be listed once at most.
        key = tuple(op.results)  # An op's own hash changes with its operands.
        if (earlier := self._declined.pop(key, None)) and earlier.location == op.location:
            self.report.declined.remove(earlier)
        try:
            values = _build(node, pattern)
        except BaseException as error:  # It would abort the process on its way through C++.
            reason = str(error)
            if not isinstance(error, Declined):
                self.error, reason = self.error or error, f"the pattern raised {error!r}"
            self._declined[key] = DeclinedNode(node.operator, node.name, op.location, reason)
            self.report.declined.append(self._declined[key])
            return True
        self.report.lowered.append(LoweredNode(node.operator, node.name, op.location))
        rewriter.replace_op(op, values)
        return False


def _build(node: Node, pattern: Pattern) -> list[ir.Value]:
    """Runs a pattern in a block of its own, so that one that stops halfway leaves nothing."""
    load_torch_dialects(node.op.context)
    with node.op.context, node.op.location:
        draft = ir.Module.create()
        with ir.InsertionPoint(draft.body):
            try:
                values = list(pattern(node))
                got, expected = ([str(v.type) for v in vs] for vs in (values, node.op.results))
                if got != expected:
                    raise TypeError(f"the pattern for {node.operator} gave {got}, not {expected}")
            except BaseException:
                # A traceback keeps the draft alive, and with it uses of the node's operands.
                for created in reversed(list(draft.body.operations)):
                    created.erase()
                raise
        for created in list(draft.body.operations):
            created.move_before(node.op)
    return values
