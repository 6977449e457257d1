"""Runs the patterns: on their own, as a pass, or in a caller's pattern set."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, TypedDict, Unpack, get_args

from onnx_lower_patterns import targets
from onnx_lower_patterns.analysis.graph import Fusion
from onnx_lower_patterns.driver.leaving import report_the_rest
from onnx_lower_patterns.driver.ledger import Ledger
from onnx_lower_patterns.driver.lowering import Lowering
from onnx_lower_patterns.driver.overhead import quick_run
from onnx_lower_patterns.driver.report import LoweringError, Report
from onnx_lower_patterns.driver.setup import Pattern, Setup
from onnx_lower_patterns.frontends.aten import native_norms as aten_native
from onnx_lower_patterns.frontends.aten import neighbours as aten_neighbours
from onnx_lower_patterns.frontends.aten import ops as aten_ops
from onnx_lower_patterns.frontends.norms import unless_native
from onnx_lower_patterns.frontends.onnx import native_norms as onnx_native
from onnx_lower_patterns.frontends.onnx import neighbours as onnx_neighbours
from onnx_lower_patterns.frontends.onnx import ops as onnx_ops
from onnx_lower_patterns.frontends.onnx.loops import LOOPS, convert_loops
from onnx_lower_patterns.ir.bindings import ir, passmanager, rewrite, using
from onnx_lower_patterns.ir.node import Unsupported, nodes_in, title
from onnx_lower_patterns.options import NegativeIntExponent, Options, require_choice
from onnx_lower_patterns.workarounds import WORKAROUNDS

_PATTERNS: dict[str, Pattern] = {**onnx_ops.OPERATORS, **aten_ops.OPERATORS}
_NORMS_WITHOUT_KERNELS: dict[str, Pattern] = {
    name: unless_native(pattern, native.is_native)
    for ops, native in ((onnx_ops, onnx_native), (aten_ops, aten_native))
    for name, pattern in ops.NORMS.items()
}
_NEIGHBOURS = onnx_neighbours.NEIGHBOURS | aten_neighbours.NEIGHBOURS

OPERATORS: tuple[str, ...] = tuple(_PATTERNS)
TARGETS: tuple[str, ...] = tuple(targets.TARGETS)

IREE_FLAGS = (
    "--iree-input-demote-f64-to-f32=false",
    # Every optimization level above O0 would drop the run-time checks of the patterns.
    "--iree-opt-strip-assertions=false",
    # IREE would assume that a dynamic size is never broadcast, and read past the end where it is.
    "--iree-torch-use-strict-symbolic-shapes=false",
    # From O2 on, IREE would fuse ops that it then gets wrong or can't compile.
    "--iree-dispatch-creation-enable-aggressive-fusion=false",
)
"""What `iree-compile` needs to keep a model's meaning, on any device."""

OnDeclined = Literal["error", "keep"]


class Settings(TypedDict, total=False):
    """The keyword arguments that all three entry points take."""

    operators: Collection[str] | None
    """Which of our operators to lower; all by default."""
    patterns: Mapping[str, Pattern] | None
    """The caller's patterns, by operator. They add to ours or take their place."""
    fusions: Sequence[Fusion] | None
    """The caller's fusions, which get each neighbour before ours do."""
    negative_int_exponent: NegativeIntExponent
    vector_bits: int | None
    """The vector width that kernels are planned for; this machine's by default."""
    fuse: bool
    """Whether a node may be fused with its neighbours."""
    plain: bool
    """Whether to trust the backend: no guards, and its own `pow`."""


def lower(
    module: ir.Module | ir.Operation,
    target: str = "linalg",
    *,
    on_declined: OnDeclined = "error",
    **settings: Unpack[Settings],
) -> Report:
    """Rewrites `module` in place.

    A declined node stays as it is. Unless `on_declined` is "keep", it raises `LoweringError`,
    or only warns if a backend may take it.
    """
    require_choice("on_declined", on_declined, get_args(OnDeclined))
    report = _walk(module, _setup(target, **settings))
    if on_declined == "error":
        _warn_of_unsupported(report)
        if report.errors:
            raise LoweringError(report)
    return report


def add_pass(
    pass_manager: passmanager.PassManager,
    target: str = "linalg",
    *,
    on_declined: OnDeclined = "error",
    **settings: Unpack[Settings],
) -> Report:
    """Appends the lowering to `pass_manager`. The report fills as the pass runs.

    Unless `on_declined` is "keep", a declined node is an MLIR error and fails the pass. One
    that a backend may take gets a Python warning instead, as the bindings can't emit MLIR's.
    """
    require_choice("on_declined", on_declined, get_args(OnDeclined))
    setup = _setup(target, **settings)
    total = Report()

    def run(op: ir.Operation, this_pass: Any) -> None:
        try:
            report = _walk(op.operation, setup)
            if on_declined == "error":
                _warn_of_unsupported(report)
        except Exception as error:  # It would abort the process on its way through C++.
            op.location.emit_error(f"a pattern raised {error!r}")
            this_pass.signal_pass_failure()
            return
        total.lowered += report.lowered
        total.declined += report.declined
        total.left += report.left
        for node in report.errors if on_declined == "error" else ():
            node.location.emit_error(str(node))
            this_pass.signal_pass_failure()

    pass_manager.add(run, "OnnxLower", "onnx-lower", "Lower pools, powers and norms")
    return total


def populate_patterns(
    pattern_set: rewrite.RewritePatternSet, target: str = "linalg", **settings: Unpack[Settings]
) -> Report:
    """Adds the patterns to `pattern_set`. The report fills as a driver applies them.

    A driver takes a declined node for one that didn't match, so look at `Report.declined`.
    """
    lowering = Lowering(_setup(target, **settings))
    lowering.add_to(pattern_set)
    return lowering.ledger.report


def _warn_of_unsupported(report: Report) -> None:
    for node in report.declined:
        if not node.is_error:
            warnings.warn(str(node), stacklevel=3)


def _setup(
    target: str,
    operators: Collection[str] | None = None,
    patterns: Mapping[str, Pattern] | None = None,
    fusions: Sequence[Fusion] | None = None,
    **options: Any,
) -> Setup:
    require_choice("target", target, TARGETS)
    if isinstance(operators, str):
        raise TypeError(f"operators must be a collection of names, such as [{operators!r}]")
    for operator in operators or ():
        require_choice("an operator", operator, OPERATORS)
    for operator, pattern in (patterns or {}).items():
        if operator.startswith(("onnx.", "torch.aten.")):
            prefix = operator.partition(".")[0]
            raise ValueError(f'name the pattern for {operator!r} without "{prefix}."')
        if not callable(pattern):
            raise TypeError(f"the pattern for {operator} must be a function, not {pattern!r}")
    if callable(fusions):
        raise TypeError("fusions must be a list of functions")
    ours = _PATTERNS | ({} if targets.TARGETS[target].has_kernels else _NORMS_WITHOUT_KERNELS)
    return Setup(
        targets.TARGETS[target],
        Options(**options),
        ours={name: ours[name] for name in (OPERATORS if operators is None else operators)},
        theirs=dict(patterns or {}),
        neighbours=_NEIGHBOURS,
        workarounds=[
            each for each in WORKAROUNDS if target in each.targets and not options.get("plain")
        ],
        fusions=tuple(fusions or ()),
        optional=_NORMS_WITHOUT_KERNELS.keys() - set(patterns or ()),
    )


def _convert_loops(root: ir.Operation, setup: Setup, ledger: Ledger) -> None:
    """torch-mlir takes no other dialect in an ONNX loop: the loop goes first, or its nodes stay."""
    lowered = {*setup.patterns, *setup.seeds}
    for loop, reason in convert_loops(root, holding=lowered):
        stays = Unsupported(
            f"the {title(loop.operator, loop.name)} around it stays, since {reason}"
        )
        for node in nodes_in(loop.op, lowered):
            if node.operator in setup.seeds:
                ledger.leave(node.op)
            elif not ledger.left(node.op):
                ledger.decline(node, None, stays)


def _walk(module: ir.Module | ir.Operation, setup: Setup) -> Report:
    with using(module), quick_run(setup):
        lowering = Lowering(setup, owns_module=module.operation.name == "builtin.module")
        if setup.target.writes_loops and not any(name in setup.patterns for name in LOOPS):
            _convert_loops(module.operation, setup, lowering.ledger)
        pattern_set = rewrite.RewritePatternSet(module.context)
        lowering.add_to(pattern_set)
        rewrite.walk_and_apply_patterns(module.operation, pattern_set.freeze())
        report_the_rest(module.operation, setup, lowering.ledger, OPERATORS)
    if lowering.ledger.error:
        raise lowering.ledger.error
    return lowering.ledger.report
