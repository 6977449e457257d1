"""Runs the functions of the lit files, so that no check line rests on the emitter alone."""

import re
from pathlib import Path

import pytest
from lit_functions import OPSET, data_sets, functions_of
from torch_mlir import ir
from torch_mlir.dialects import torch

from onnx_lower import OPERATORS, TARGETS, finish
from onnx_lower._check.compare import compare, operator_kind, tolerance_for
from onnx_lower.executors import CompileError, mlir
from onnx_lower.executors._batch import Executable, choose_executor, compile_together, lower_whole
from onnx_lower.executors._modules import merge_modules
from onnx_lower.reference import aten

LIT = Path(__file__).parents[2] / "lit"
NO_OPERATORS = ("examples", "opt")
PARTLY = ("fusions", "workarounds")
"""Many of their graphs are invalid on purpose. Those that are checked up to the end are run."""
LEFT_TO_THE_BACKEND = ("residual",)
"""Their data has a size of 1 in a reader of our result, which `torch` doesn't broadcast."""
FILES = [
    path
    for path in sorted(LIT.glob("*/*.mlir"))
    if path.parent.name not in NO_OPERATORS and not re.search("refusals|limits", path.name)
]
FUNCTIONS = [
    function
    for path in FILES
    for function in functions_of(path)
    if path.parent.name not in PARTLY or re.search(r"(NEXT|CHECK): return", function.checks)
]


def parsed(function, context):
    """Without the results that are left out, which no executor can return."""
    module = ir.Module.parse(function.text, context)
    main = module.body.operations[0]
    *_, old = main.regions[0].blocks[0].operations
    results = [value for value in old.operands if "none" not in str(value.type)]
    with context, old.location, ir.InsertionPoint(old):
        ir.Operation.create("func.return", operands=results)
        inputs = main.attributes["function_type"].value.inputs
        signature = ir.FunctionType.get(inputs, [value.type for value in results])
        main.attributes["function_type"] = ir.TypeAttr.get(signature)
    old.erase()
    return module


def lowered(function, target, context):
    module, bits = parsed(function, context), re.search(r"bits=(\d+)", function.flags)
    options = {"plain": "--plain" in function.flags, "fuse": "--no-fuse" not in function.flags}
    lower_whole(module, target, vector_bits=int(bits[1]) if bits else 128, **options)
    return module


def is_run_on(function, target, where):
    own = re.search(r"--target=(\S+)|$", function.flags)[1] or "linalg"
    if where == "as pinned":
        return own == target
    if target == "torch" and function.name in LEFT_TO_THE_BACKEND:
        return False
    return own != target and function.path.parent.name not in PARTLY


def compiled(modules, target):
    """No pipeline reads both ONNX's nodes and PyTorch's ops."""
    from_onnx = [each for each in modules if OPSET in each.body.operations[0].attributes]
    yield from compiled_alike(from_onnx, target, "torch-onnx")
    yield from compiled_alike(
        [x for x in modules if x not in from_onnx], target, "torchdynamo-export"
    )


def compiled_alike(modules, target, front):
    """Each module, and what calls it. Only dispatches need IREE, which takes far longer."""
    if not modules:
        return
    for_iree = [module for module in modules if re.search(r'"?(flow|util)\.', str(module))]
    others = [module for module in modules if module not in for_iree]
    merged = ir.Module.parse(merge_modules(others) if others else "", modules[0].context)
    if target == "vector":
        finish(merged)
    else:
        mlir.run_passes(merged, f"{front}-to-torch-backend-pipeline")
        mlir.run_passes(merged, "torch-backend-to-linalg-on-tensors-backend-pipeline")
    for number, module in enumerate(others):
        alone = ir.Module.create(module.operation.location)
        function = ir.SymbolTable(merged.operation)[f"model_{number}"]
        ir.SymbolTable.set_symbol_name(function.clone(ir.InsertionPoint(alone.body)), "main")
        try:
            yield module, mlir.jit(alone, opt_level=3 if target == "vector" else 0)
        except CompileError:  # The JIT has no runtime library, as for rounding to float16.
            for_iree.append(module)
    executables = [Executable(module) for module in for_iree]
    compile_together(executables, choose_executor(flags=["--iree-opt-level=O0"]))
    for module, executable in zip(for_iree, executables, strict=True):
        assert not isinstance(executable.compiled, CompileError), executable.compiled
        yield module, executable.run


def kind_of(function):
    """A lone node has its own tolerance. A graph may cancel, so it has that of a lone sum."""
    found = re.findall(r'"onnx\.(\w+)"|torch\.(aten\.[\w.]+)', function.text)
    first, *others = ["".join(each) for each in found if each[0] != "Constant"]
    kind = operator_kind(first) if first in OPERATORS and not others else "graph"
    return "sum" if kind == "graph" else kind


def mismatches(run, goldens, kind):
    for inputs, expected in goldens:
        for got, golden in zip(run(inputs), expected, strict=True):
            got = got.view(golden.dtype) if golden.dtype.kind == "u" else got
            tolerance = tolerance_for(kind, golden, inputs)
            if mismatch := compare(got, golden, **vars(tolerance)):
                yield mismatch


@pytest.fixture(scope="module")
def context():
    context = ir.Context()
    context.enable_multithreading(False)  # On a busy machine its threads cost more than they save.
    torch.register_dialect(context)
    return context


@pytest.fixture(scope="module")
def goldens(context):
    return {function: list(data_sets(parsed(function, context))) for function in FUNCTIONS}


def test_no_function_is_passed_over():
    for path in FILES:
        written = re.findall(r"func\.func\b", re.sub(r"//.*", "", path.read_text()))
        assert len(list(functions_of(path))) == len(written) > 0, path
    folders = {function.path.parent.name for function in FUNCTIONS}
    assert folders >= {"averagepool", "kernels", "lppool", "lrn", "maxpool", "maxunpool", "pow"}


def test_each_aten_op_is_pinned_on_linalg():
    text = "".join(each.text for each in FUNCTIONS if each.path.name.startswith("linalg"))
    ours = {name for name in OPERATORS if name.startswith("aten.")} - set(aten.NORMS)
    assert ours - set(re.findall(r"aten\.[\w.]+", text)) == set()


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("where", ["as pinned", pytest.param("elsewhere", marks=pytest.mark.slow)])
def test_each_function_agrees_with_the_reference(target, where, context, goldens):
    left = {lowered(f, target, context): f for f in FUNCTIONS if is_run_on(f, target, where)}
    problems = []
    for module, run in compiled(list(left), target):
        function = left.pop(module)
        found = mismatches(run, goldens[function], kind_of(function))
        problems += [f"{function}: {each}" for each in found]
    assert not problems, "\n".join(problems)
    assert not left
