"""The function `main` of a module in the torch dialect, as a `Graph`."""

import functools
import itertools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from torch_mlir import ir

import onnx_lower
from onnx_lower._check.compare import Array, is_float, widen
from onnx_lower._check.cutting import Slice
from onnx_lower._check.goldens.interpreter import Interpreter
from onnx_lower._check.graphs.graph import Around, Piece, Step
from onnx_lower._check.graphs.outlining import computes_tensor, outline, tensor_type, with_nested
from onnx_lower._loading import InvalidModel
from onnx_lower.executors import CompileError
from onnx_lower.executors._calling import ELEMENTS
from onnx_lower.executors._modules import parse
from onnx_lower_patterns.ir.node import name_of

_SYMBOL, _BINDING = "torch.symbolic_int", "torch.bind_symbolic_shape"


class MlirGraph:
    def __init__(self, source: Path | str) -> None:
        try:
            self._module = parse(source)
        except CompileError as error:
            raise InvalidModel(str(error)) from error
        self._source, main = source, _main(self._module)
        self.signature = _signature(main)
        self._interpreter = Interpreter(main)
        self._block = block = main.regions[0].blocks[0]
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
        return self._between([*self.inputs, *cuts], [*dict.fromkeys([*cuts, *self.outputs])])

    @functools.cached_property
    def outline(self) -> onnx.ModelProto:
        return outline(self._block, self._names)

    def piece(self, part: Slice) -> Piece:
        return self._between([value.name for value in part.model.graph.input], part.outputs)

    def numbered(self) -> ir.Module:
        """A copy in which only the nodes have names: their positions in the outline."""
        module = parse(self._source)
        positions = itertools.count()
        for op in _main(module).regions[0].blocks[0].operations:
            name = str(next(positions)) if computes_tensor(op.operation) else ""
            for each in with_nested(op.operation):
                each.location = ir.Location.name(name, context=module.context)
        return module

    def _between(self, inputs: Sequence[str], outputs: Sequence[str]) -> Piece:
        """A value that is among both is still computed, but its readers get the input."""
        module = parse(self._source)
        main = _main(module)
        block = main.regions[0].blocks[0]
        values = {name: value for value, name in _name_values(block).items()}
        *ops, returned = block.operations
        returned.erase()
        with module.context, main.location, ir.InsertionPoint(block):
            for name in inputs:
                argument = block.add_argument(values[name].type, ir.Location.name(name))
                values[name].replace_all_uses_with(argument)
                if name in self.inputs:
                    values[name] = argument
            ir.Operation.create("func.return", operands=[values[name] for name in outputs])
            _erase_unused(ops)
            for _ in self.inputs:
                for binding in [use.owner for use in block.arguments[0].uses]:
                    binding.erase()
                block.erase_argument(0)
            types = ir.FunctionType.get(block.arguments.types, [values[x].type for x in outputs])
            main.attributes["function_type"] = ir.TypeAttr.get(types)
        for name in ("arg_attrs", "res_attrs"):  # They have an entry for each of the old ones.
            if name in main.attributes:
                del main.attributes[name]
        return Piece(module.operation.get_asm(enable_debug_info=True), inputs, outputs)

    def _step(self, op: ir.Operation) -> Step:
        nested = list(with_nested(op))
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


def _erase_unused(ops: Sequence[ir.Operation]) -> None:
    """A tensor keeps the binding of its symbolic shape, since that decides how it is compiled."""
    for op in reversed([op for op in ops if op.name != _BINDING]):
        users = [use.owner for value in op.results for use in value.uses]
        if all(user.name == _BINDING for user in users) and not (users and op.name == _SYMBOL):
            for each in (*users, op):
                each.erase()


def _input_names(block: ir.Block) -> list[str]:
    """Those of the arguments' locations, if each has its own."""
    names = [getattr(value.location, "name_str", "") for value in block.arguments]
    are_usable = all(names) and len(set(names)) == len(names)
    return names if are_usable else [f"input_{number}" for number in range(len(names))]


def _name_values(block: ir.Block) -> dict[ir.Value, str]:
    names = dict(zip(block.arguments, _input_names(block), strict=True))
    for op in block.operations:
        for value in op.results:
            names[value] = f"{name_of(op.operation)} #{len(names)}"
    return names


def _signature(main: ir.Operation) -> onnx.ModelProto:
    """An ONNX model without nodes, so that data sets are read and written in one way."""
    types, graph = main.attributes["function_type"].value, onnx.GraphProto()
    if not types.results:
        raise InvalidModel("@main has no result")
    inputs = zip(_input_names(main.regions[0].blocks[0]), types.inputs, strict=True)
    outputs = ((f"output_{number}", each) for number, each in enumerate(types.results))
    for role, values in (("input", inputs), ("output", outputs)):
        for number, (name, each) in enumerate(values):
            if not (declared := tensor_type(each)):
                raise InvalidModel(
                    f"{role} {number} is {each}: the harness takes only a !torch.vtensor "
                    "of known rank and numeric type"
                )
            getattr(graph, role).add(name=name, type=declared)
    return onnx.ModelProto(graph=graph)
