"""The function `main` of a module in the torch dialect, as a `Graph`."""

import functools
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from torch_mlir import ir

import onnx_lower
from onnx_lower._check.compare import Array, is_float, widen
from onnx_lower._check.goldens.interpreter import Interpreter
from onnx_lower._check.graphs.graph import Around, Piece, Step
from onnx_lower._loading import InvalidModel
from onnx_lower.executors import CompileError
from onnx_lower.executors._calling import ELEMENTS
from onnx_lower.executors._modules import parse
from onnx_lower_patterns.ir.node import name_of

_TENSOR = re.compile(r"!torch\.vtensor<\[([0-9?,]*)\],(\w+|complex<\w+>)>")


class MlirGraph:
    def __init__(self, source: Path | str) -> None:
        try:
            self._module = parse(source)
        except CompileError as error:
            raise InvalidModel(str(error)) from error
        self._source, main = source, _main(self._module)
        self.signature = _signature(main)
        self._interpreter = Interpreter(main)
        block = main.regions[0].blocks[0]
        *self._ops, returned = (each.operation for each in block.operations)
        self._names = _name_values(block)
        self.inputs: Sequence[str] = [self._names[value] for value in block.arguments]
        self.outputs: Sequence[str] = [self._names[value] for value in returned.operands]
        self.steps: Sequence[Step] = [*map(self._step, self._ops)]

    def values(
        self, inputs: Sequence[Array], names: Sequence[str], around: Around | None = None
    ) -> list[Any]:
        known: dict[str, Any] = dict(zip(self.inputs, inputs, strict=True))
        for step, op in self._leading_to(names):
            run = functools.partial(self._interpreter.run, op)
            operands = [known[self._names[value]] for value in op.operands]
            results = around(step, run, *operands) if around else run(*operands)
            known.update(itertools.zip_longest(step.results, results[: len(step.results)]))
        return [known[name] for name in names]

    def sum_of(self, step: Step, terms: Array, inputs: Sequence[Array]) -> Array:
        op = self._ops[self.steps.index(step)]
        others = self.values(inputs, [self._names[value] for value in op.operands][1:])
        # A gradient has the type of the pool's input.
        wide = [widen(x) if isinstance(x, np.ndarray) and is_float(x.dtype) else x for x in others]
        return np.asarray(self._interpreter.run(op, terms, *wide)[0])

    def cut(self, cuts: Sequence[str], right: Mapping[str, Array]) -> Piece:
        module = parse(self._source)
        main = _main(module)
        block = main.regions[0].blocks[0]
        values = {name: value for value, name in _name_values(block).items()}
        outputs = [*dict.fromkeys([*cuts, *self.outputs])]
        *_, returned = block.operations
        returned.erase()
        for name in cuts:
            values[name].replace_all_uses_with(block.add_argument(values[name].type, main.location))
        with module.context, main.location, ir.InsertionPoint(block):
            ir.Operation.create("func.return", operands=[values[name] for name in outputs])
            types = ir.FunctionType.get(block.arguments.types, [values[x].type for x in outputs])
            main.attributes["function_type"] = ir.TypeAttr.get(types)
        for name in ("arg_attrs", "res_attrs"):  # They have an entry for each of the old ones.
            if name in main.attributes:
                del main.attributes[name]
        return Piece(str(module), [*self.inputs, *cuts], outputs)

    def _step(self, op: ir.Operation) -> Step:
        nested = list(_with_nested(op))
        read = (value for each in nested for value in each.operands if "tensor" in str(value.type))
        made = (str(value.type) for each in nested for value in each.results)
        elements = (ELEMENTS.get(each.rstrip(">").rpartition(",")[2]) for each in made)
        return Step(
            operator := name_of(op),
            operator in onnx_lower.OPERATORS,
            operands=[self._names[value] for value in read if value in self._names],
            results=[self._names[value] for value in op.results],
            floats=[each for each in elements if each and is_float(each)],
        )

    def _leading_to(self, names: Sequence[str]) -> list[tuple[Step, ir.Operation]]:
        needed, wanted = [], set(names)
        for step, op in zip(reversed(self.steps), reversed(self._ops), strict=True):
            if wanted.intersection(step.results):
                needed.append((step, op))
                wanted.update(self._names[value] for value in op.operands)
        return needed[::-1]


def _main(module: ir.Module) -> ir.Operation:
    symbols = ir.SymbolTable(module.operation)
    main = symbols["main"].operation if "main" in symbols else None
    if main is None or main.name != "func.func" or not main.regions[0].blocks:
        raise InvalidModel("the module has no function @main")
    if len(main.regions[0].blocks) > 1:
        raise InvalidModel("@main has several blocks, but the torch dialect has no branches")
    return main


def _name_values(block: ir.Block) -> dict[ir.Value, str]:
    names = {value: f"input_{number}" for number, value in enumerate(block.arguments)}
    for op in block.operations:
        for value in op.results:
            names[value] = f"{name_of(op.operation)} #{len(names)}"
    return names


def _with_nested(op: ir.Operation) -> Iterator[ir.Operation]:
    yield op
    for block in (block for region in op.regions for block in region.blocks):
        for inner in block.operations:
            yield from _with_nested(inner.operation)


def _signature(main: ir.Operation) -> onnx.ModelProto:
    """An ONNX model without nodes, so that data sets are read and written in one way."""
    types, graph = main.attributes["function_type"].value, onnx.GraphProto()
    if not types.results:
        raise InvalidModel("@main has no result")
    for role, declared in (("input", types.inputs), ("output", types.results)):
        for number, each in enumerate(declared):
            if not (found := _TENSOR.fullmatch(str(each))) or found[2] not in ELEMENTS:
                raise InvalidModel(
                    f"{role} {number} is {each}: the harness takes only a !torch.vtensor "
                    "of known rank and numeric type"
                )
            element = onnx.helper.np_dtype_to_tensor_dtype(ELEMENTS[found[2]])
            dims = [None if size == "?" else int(size) for size in found[1].split(",") if size]
            value = onnx.helper.make_tensor_value_info(f"{role}_{number}", element, dims)
            getattr(graph, role).append(value)
    return onnx.ModelProto(graph=graph)
