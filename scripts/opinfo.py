"""Runs PyTorch's own OpInfo samples of the pools, powers and norms, and compares with eager.

    pip install expecttest
    python scripts/opinfo.py --target vector --executor mlir

The samples of an op share one export and one compile. Only if that fails is each tried alone.
The exit status is 1 if a sample is wrong, fails, or is refused without being complex.
"""

import argparse
import itertools
import re
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils import _pytree as pytree

import onnx_lower
from onnx_lower._check import Case, DataSet
from onnx_lower._check.compare import Array
from onnx_lower._check.goldens.pytorch import to_array
from onnx_lower._commands.arguments import count
from onnx_lower.e2e._fuzz.forking import forked
from onnx_lower.e2e._results import Failure
from onnx_lower.executors import CompileError, RunError
from onnx_lower.executors._batch import Executable, choose_executor, compile_together

OURS = re.compile(
    r"nn\.functional\.(\w*pool\dd|(layer|rms|group|instance|local_response)_norm|normalize)"
    r"|max_pool2d_with_indices_backward|pow|__rpow__|float_power"
    r"|native_layer_norm|(var|std)(_mean)?|linalg\.vector_norm"
)
WITH_KERNELS = ("iree-cpu", "vector")
# Where an op has too few samples of the type that is asked for, these follow.
MORE_TYPES = (torch.float32, torch.float64, torch.float16, torch.bfloat16)


class Sample(NamedTuple):
    function: Callable[..., Any]
    args: Sequence[Any]
    kwargs: dict[str, Any]

    @property
    def tensors(self) -> list[torch.Tensor]:
        return tensors_in((self.args, self.kwargs))

    def __call__(self, tensors: Iterator[torch.Tensor]) -> list[torch.Tensor]:
        """With the next of `tensors` in place of its own."""
        operands = (self.args, self.kwargs)
        args, kwargs = pytree.tree_map_only(torch.Tensor, lambda _: next(tensors), operands)
        return tensors_in(self.function(*args, **kwargs))

    def __str__(self) -> str:
        operands = (self.args, self.kwargs)
        return (
            str(pytree.tree_map_only(torch.Tensor, lambda x: x.dtype, operands))
            + " of "
            + (", ".join(str(list(x.shape)) for x in self.tensors))
        )


class Together(torch.nn.Module):
    def __init__(self, samples: Sequence[Sample]) -> None:
        super().__init__()
        self.samples = samples

    def forward(self, *tensors: torch.Tensor) -> list[torch.Tensor]:
        given = iter(tensors)
        return [y for sample in self.samples for y in sample(given)]


def tensors_in(tree: Any) -> list[torch.Tensor]:
    return [x for x in pytree.tree_leaves(tree) if isinstance(x, torch.Tensor)]


def samples_of(info: Any, dtype: torch.dtype, wanted: int) -> list[Sample]:
    """Spread evenly over all that there are."""
    chosen: list[Sample] = []
    for each in filter(
        info.supported_dtypes("cpu").__contains__, dict.fromkeys([dtype, *MORE_TYPES])
    ):
        found = list(info.sample_inputs("cpu", each))
        taken = min(len(found), wanted - len(chosen))
        chosen += [as_sample(info, found[n * len(found) // taken]) for n in range(taken)]
        if len(chosen) == wanted:
            break
    return chosen


def as_sample(info: Any, given: Any) -> Sample:
    x, kwargs, function = given.input, dict(given.kwargs), info.op
    if "fractional" in info.name:  # OpInfo has it draw its windows, from a seed.
        rank, function = int(info.name[-2]), getattr(torch.nn.functional, info.name.split(".")[-1])
        planes = (1, *x.shape[:-rank])[-2:]
        kwargs["_random_samples"] = torch.rand(*planes, rank).to(x.dtype)
    return Sample(function, (x, *given.args), kwargs)


def try_together(samples: Sequence[Sample], args: argparse.Namespace) -> tuple[str, str]:
    """The verdict, and its reason."""
    model = Together(samples)

    def inputs() -> tuple[torch.Tensor, ...]:
        """Copies, since a norm may update its running statistics."""
        return tuple(x.detach().clone().contiguous() for each in samples for x in each.tensors)

    data = DataSet([*map(to_array, inputs())], [*map(to_array, model(*inputs()))])
    try:
        module = onnx_lower.load(torch.export.export(model, inputs()))
    except Exception as error:  # PyTorch's have no base class of their own.
        return "not exported", str(error)
    text = str(module)
    report = onnx_lower.lower(module, args.target, on_declined="keep")
    # The other targets leave a norm to the backend on purpose, which must then get it right.
    if left := [*report.declined, *(report.left if args.target in WITH_KERNELS else ())]:
        return "complex" if any(x.is_complex() for x in inputs()) else "refused", str(left[0])
    try:
        results = forked(partial(run, Executable(module), args.executor, data), "run")
    except Failure as failure:
        return "failed", f"{failure.cause}: {failure.detail}"
    mismatch = Case(text).mismatch(data, results)
    return ("wrong", str(mismatch)) if mismatch else ("right", "")


def run(executable: Executable, executor: str, data: DataSet) -> list[Array]:
    compile_together([executable], choose_executor(executor))
    if isinstance(executable.compiled, CompileError):
        raise Failure("compile", "it doesn't compile", str(executable.compiled))
    try:
        return executable.run(data.inputs)
    except RunError as error:
        raise Failure("run", "it fails at run time", str(error)) from error


def check(info: Any, args: argparse.Namespace) -> Counter[str]:
    torch.manual_seed(0)
    samples = samples_of(info, getattr(torch, args.dtype), args.samples)
    outcomes = [try_together(samples, args)] * len(samples)
    if outcomes[0][0] != "right":
        together, outcomes = outcomes[0], [try_together([each], args) for each in samples]
        if all(verdict == "right" for verdict, _ in outcomes):
            outcomes[0] = together[0], f"only beside the other samples: {together[1]}"
    verdicts = Counter(verdict for verdict, _ in outcomes)
    print(f"{info.full_name}: {tally(verdicts)}", flush=True)
    for sample, (verdict, reason) in zip(samples, outcomes, strict=True):
        if verdict != "right":
            lines = itertools.islice(reason.strip().splitlines(), 3)
            print(f"  {verdict}: {sample}", *(line[:200] for line in lines), sep="\n    ")
    return verdicts


def tally(verdicts: Counter[str]) -> str:
    return ", ".join(f"{number} {verdict}" for verdict, number in verdicts.most_common())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--target", choices=onnx_lower.TARGETS, default="iree-cpu")
    parser.add_argument("--executor", choices=("iree", "mlir"), default="iree")
    parser.add_argument("--samples", type=count, default=8, help="for each op; default: 8")
    parser.add_argument("--dtype", default="float32", help="PyTorch's name; default: float32")
    parser.add_argument("-k", action="append", metavar="TEXT", help="only ops whose name holds it")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)  # Threads race for an unpool's duplicate indices.
    ours = [info for info in op_db if OURS.fullmatch(info.name)]
    chosen = [info for info in ours if any(text in info.full_name for text in args.k or [""])]
    total = sum((check(info, args) for info in chosen), Counter[str]())
    print(f"\n{len(chosen)} ops: {tally(total)}")
    return int(bool(total.keys() - {"right", "complex"}))


if __name__ == "__main__":
    sys.exit(main())
