"""The functions of the lit files, and what the reference makes of their unlowered ops."""

import ast
import itertools
import re
from dataclasses import dataclass
from pathlib import Path

import lit_aten
import ml_dtypes
import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator
from torch_mlir import ir

from onnx_lower import OPERATORS, reference
from onnx_lower_patterns.ir.node import name_of

TENSOR = re.compile(r"!torch.vtensor<\[(.*)\],(\w+)>")
DTYPES = {"i1": np.bool_, "bf16": ml_dtypes.bfloat16}
DTYPES |= {f"f{bits}": f"float{bits}" for bits in (16, 32, 64)}
DTYPES |= {f"{s}i{n}": f"{s.strip('s')}int{n}" for s in "su" for n in (8, 16, 32, 64)}
OPSET = "torch.onnx_meta.opset_version"
DYNAMIC_SIZES = (19, 6, 8, 5, 4, 3, 2)


@dataclass(frozen=True)
class Function:
    path: Path
    name: str
    text: str
    """A module that holds it alone, as `main`."""
    flags: str
    """The file's first RUN line."""
    checks: str

    def __str__(self):
        return f"{self.path.parent.name}/{self.path.name} @{self.name}"


def functions_of(path):
    text = path.read_text()
    aliases = "".join(re.findall(r"(?m)^[!#]\w+ = .*\n", text))
    resources = "".join(re.findall(r"(?s)\{-#.*?#-\}", text))
    for checks, name, rest in re.findall(
        r"(?m)((?:^//.*\n)*)func.func (?:private )?@(\w+)((?s:.*?)^}\n)", text
    ):
        module = f"{aliases}func.func @main{rest}{resources}"
        yield Function(path, name, module, re.search(r"RUN:(.*)", text)[1], checks)


def data_sets(module):
    """Two of (inputs, expected outputs). Dynamic sizes are the first that the graph allows.

    The first set has both signs and many ties, and later arguments broadcast where they may.
    """
    main, generator = module.body.operations[0], np.random.default_rng(0)
    arguments = [_shape_and_type(x) for x in main.regions[0].blocks[0].arguments]
    for is_first in (True, False):
        choices = itertools.product(DYNAMIC_SIZES, (1, 0), (is_first, not is_first))
        for size, spread, stretches in choices:
            inputs = [_draw(generator, *each, size, spread, is_first) for each in arguments[:1]]
            size, spread = (1, 0) if stretches else (size, spread)
            inputs += [_draw(generator, *each, size, spread, is_first) for each in arguments[1:]]
            try:
                outputs = _Interpreter(module, inputs, is_first).run(main.regions[0])
            except (TypeError, ValueError) as error:
                problem = error
                continue
            yield inputs, outputs
            break
        else:
            raise problem


def _shape_and_type(value):
    sizes, element = TENSOR.fullmatch(str(value.type)).groups()
    return [None if n == "?" else int(n) for n in sizes.split(",") if n], np.dtype(DTYPES[element])


def _draw(generator, shape, dtype, size, spread, is_first):
    shape = [size + spread * (len(shape) - 1 - a) if n is None else n for a, n in enumerate(shape)]
    if dtype == np.bool_:
        return np.full(shape, is_first)
    if dtype.kind in "iu":
        is_full = dtype.itemsize == 1 and not is_first
        low, high = (np.iinfo(dtype).min, np.iinfo(dtype).max) if is_full else (-3, 4)
        return np.asarray(generator.integers(low, high, shape, endpoint=True)).astype(dtype)
    if is_first and len(shape) > 0:
        return (generator.integers(-8, 8, shape) / 4 + 0.125).astype(dtype)
    return np.asarray(generator.uniform(0.25, 2, shape)).astype(dtype)


class _Interpreter:
    def __init__(self, module, inputs, has_strays):
        main = module.body.operations[0]
        self.text, self.inputs, self.has_strays = str(module), inputs, has_strays
        self.opset = main.attributes[OPSET].value if OPSET in main.attributes else None
        self.arguments = list(main.regions[0].blocks[0].arguments)
        self.values = dict(zip(self.arguments, inputs, strict=True))

    def run(self, region):
        *body, terminator = (op.operation for op in region.blocks[0].operations)
        for op in body:
            for value, array in itertools.zip_longest(op.results, self._results(op)):
                self.values[value] = array = None if "none" in str(value.type) else array
                if array is not None and TENSOR.fullmatch(str(value.type)):
                    declared = zip(_shape_and_type(value)[0], array.shape, strict=True)
                    if not all(n == own or (n is None and own > 0) for n, own in declared):
                        raise ValueError(f"{array.shape} doesn't fit {value.type}")
        return [self.values[x] for x in terminator.operands if self.values[x] is not None]

    def _results(self, op):
        if op.name == "torch.constant.none":
            return []
        if op.name == "torch.vtensor.literal":
            return [self._array(op.attributes["value"])]
        if op.name.startswith("torch.constant."):
            return [op.attributes["value"].value]
        if op.name == "torch.prim.ListConstruct":
            return [[self.values[x] for x in op.operands]]
        if (operator := name_of(op)).startswith("aten."):
            return self._aten_results(operator, op)
        if operator == "If":  # The regions are in the order of their names: else, then.
            return self.run(op.regions[int(self.values[op.operands[0]])])
        node = onnx.helper.make_node(
            operator,
            ["" if self.values[x] is None else f"x{i}" for i, x in enumerate(op.operands)],
            [f"y{i}" for i in range(len(op.results))],
            domain="com.microsoft" if operator.startswith("QLinear") else "",
            **{
                name.removeprefix("torch.onnx."): self._attribute(op.attributes[name])
                for name in op.attributes
                if name.startswith("torch.onnx.")
            },
        )
        if operator == "MaxUnpool":
            self._choose_indices(node, op)
        operands = [self.values[x] for x in op.operands]
        if operator in OPERATORS:
            return reference.evaluate(node, operands, self.opset)
        with np.errstate(all="ignore"):
            feeds = dict(zip(node.input, operands, strict=True))
            graph = onnx.GraphProto(node=[node])
            results = ReferenceEvaluator(graph, opsets={"": self.opset}).run(node.output, feeds)
        return [np.asarray(result) for result in results]

    def _aten_results(self, operator, op):
        operands = [self.values[x] for x in op.operands]
        for position, array in lit_aten.fitting(operator, operands, self.has_strays).items():
            number = self.arguments.index(op.operands[position])
            self.inputs[number] = self.values[op.operands[position]] = operands[position] = array
        return lit_aten.evaluate(operator, *operands)

    def _choose_indices(self, node, op):
        """In place of the drawn ones: those of a pool, or any that lie in the output."""
        values, indices, *sizes = (self.values[x] for x in op.operands)
        if op.operands[1] not in self.arguments:
            return
        if sizes and op.operands[2] in self.arguments:
            default = onnx.NodeProto(op_type=node.op_type, input=node.input[:2], output=node.output)
            default.attribute.extend(node.attribute)
            sizes[0][:] = reference.evaluate(default, [values, indices * 0], self.opset)[0].shape
        (output,) = reference.evaluate(node, [values, indices * 0, *sizes], self.opset)
        generator = np.random.default_rng(0)
        if self.has_strays:
            indices[...] = generator.integers(0, output.size, indices.shape)
            indices.flat[0] = 0
            return
        pool = onnx.NodeProto(op_type="MaxPool", input=["x"], output=["y", "i"])
        pool.attribute.extend(node.attribute)
        found = reference.evaluate(pool, [generator.random(output.shape)], 22)[1]
        indices[...] = found[tuple(map(slice, indices.shape))]

    def _attribute(self, attribute):
        if isinstance(attribute, ir.ArrayAttr):
            return [each.value for each in attribute]
        is_tensor = str(attribute).startswith("dense")
        return (
            onnx.numpy_helper.from_array(self._array(attribute)) if is_tensor else attribute.value
        )

    def _array(self, attribute):
        kind, data = re.match(r"(\w+)<(.*)> :", str(attribute)).groups()
        shape, dtype = attribute.type.shape, np.dtype(DTYPES[str(attribute.type.element_type)])
        if kind == "dense_resource":
            blob = re.search(rf'{data}: "0x\w{{8}}(\w*)"', self.text)[1]
            return np.frombuffer(bytes.fromhex(blob), dtype).reshape(shape)
        if "0x" in data:  # The bits of an infinity or a NaN.
            return np.full(shape, ast.literal_eval(data), f"u{dtype.itemsize}").view(dtype)
        return np.full(shape, ast.literal_eval(data), dtype)
