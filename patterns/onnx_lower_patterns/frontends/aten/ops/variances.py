"""var, std, var_mean and std_mean."""

from collections.abc import Sequence

from ....plans.plans import Plan
from ....plans.rows import map_rows
from ...norms import variance_and_mean
from ..arguments import Arguments, Op
from ..rows import keeps_axes, reduced_axes

_FORMS = {"": "unbiased", ".dim": "dim unbiased keepdim", ".correction": "dim correction keepdim"}


def _ops(name: str) -> Sequence[Op]:
    results = 2 if name.endswith("_mean") else 1

    def read(args: Arguments) -> Plan:
        x = args.tensor("self")
        variance, mean = variance_and_mean(x.to(x.element.widened), correction_of(args))
        spread = variance.sqrt() if name.startswith("std") else variance
        outputs = [each.to(x.element) for each in (spread, mean)[:results]]
        return map_rows(outputs, reduced_axes(args, x), keeps_axes(args))

    return [Op(name + form, f"self {rest}", read, results=results) for form, rest in _FORMS.items()]


def correction_of(args: Arguments) -> float:
    if args.has("unbiased"):
        return int(args.flag("unbiased"))
    return args.known_number("correction") if args.has("correction") else 1


OPS = [op for name in ("var", "std", "var_mean", "std_mean") for op in _ops(name)]
