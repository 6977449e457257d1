"""Small functions of aten ops, written as text and compiled together."""

import itertools

import numpy as np
from torch_mlir import ir

import onnx_lower
from onnx_lower.executors._batch import Executable, choose_executor, compile_together
from onnx_lower_patterns.ir.bindings import load_torch_dialects


def tensor(shape, element="f32"):
    return f"!torch.vtensor<[{shape}],{element}>"


class Function:
    """A value is a pair of its name and its type. Python's constants and lists become values."""

    def __init__(self, *types):
        self.arguments = [(f"%arg{number}", each) for number, each in enumerate(types)]
        self._lines, self._numbers = [], itertools.count()

    def op(self, name, result, *arguments):
        """`torch.<name>`. With a list of types for `result`, it gives a list of values."""
        types, (names, takes) = np.atleast_1d(result), _joined(map(self._value, arguments))
        results = [(f"%{next(self._numbers)}", str(each)) for each in types]
        self._lines.append(
            f'{_joined(results)[0]} = "torch.{name}"({names}) : ({takes}) -> ({", ".join(types)})'
        )
        return results if isinstance(result, list) else results[0]

    def size(self, x, axis):
        return self.op("aten.size.int", "!torch.int", x, axis)

    def module(self, *results):
        context, (names, types) = ir.Context(), _joined(results)
        load_torch_dialects(context)
        arguments = ", ".join(f"{name}: {each}" for name, each in self.arguments)
        body = "\n".join([*self._lines, f"return {names} : {types}"])
        return ir.Module.parse(f"func.func @main({arguments}) -> ({types}) {{\n{body}\n}}", context)

    def _value(self, x):
        if isinstance(x, tuple):
            return x
        if isinstance(x, list):
            return self.op("prim.ListConstruct", "!torch.list<int>", *x)
        name, kind = f"%{next(self._numbers)}", "none" if x is None else type(x).__name__
        text = f'"{x}"' if kind == "str" else "" if x is None else str(x).lower()
        self._lines.append(f"{name} = torch.constant.{kind} {text}")
        return name, f"!torch.{kind}"


def _joined(values):
    values = list(values)
    return ", ".join(name for name, _ in values), ", ".join(each for _, each in values)


def compile_all(modules, target, **iree):
    """For each name its report and its program. No flag for speed may have been dropped."""
    reports = [onnx_lower.lower(each, target, on_declined="keep") for each in modules.values()]
    programs = [Executable(each) for each in modules.values()]
    compile_together(programs, choose_executor(**iree))
    for each in programs:
        if isinstance(each.compiled, Exception):
            raise each.compiled
        assert not each.compiled.note
    return dict(zip(modules, zip(reports, programs, strict=True), strict=True))
