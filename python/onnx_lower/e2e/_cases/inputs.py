"""Inputs for a model that comes without any: from the user's files, or random."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.compare import Array, is_float
from onnx_lower._check.data_sets import check_fit, dtype_of, read_arrays, read_tensor
from onnx_lower._fuzz.drawing.values import any_integers
from onnx_lower._loading.checking import MAX_ELEMENTS
from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower._loading.graphs import (
    default_inputs,
    describe_type,
    dims_agree,
    dims_of,
    runtime_inputs,
)
from onnx_lower.e2e._options import Options

_DEFAULT_BATCH = 1
_DEFAULT_SIZE = 64

Inputs = Mapping[str, onnx.ValueInfoProto]


def read_given_inputs(model: onnx.ModelProto, options: Options) -> dict[str, Array]:
    """The arrays of every `--input`, by the name of the model's input."""
    # In this order, an array without a name replaces a default only when all else is given.
    inputs = {each.name: each for each in (*runtime_inputs(model.graph), *default_inputs(model))}
    given: dict[str, Array] = {}
    for argument in options.inputs:
        name = next((name for name in inputs if argument.startswith(f"{name}=")), None)
        path = Path(argument if name is None else argument[len(name) + 1 :])
        if name is None and "=" in argument and not path.exists():
            raise InvalidModel(f"--input {argument}: the model's inputs are {list(inputs)}")
        for label, array in _read_arrays(path, inputs):
            with blaming(path):
                chosen = name or label or next((each for each in inputs if each not in given), None)
                if chosen is None or chosen not in inputs:
                    subject = f"array {label!r}" if label else "one more array"
                    raise InvalidModel(f"{subject} fits none of the inputs {list(inputs)}")
                if chosen in given:
                    raise InvalidModel(f"input {chosen!r} is given twice")
                check_fit(array, inputs[chosen], "input")
                given[chosen] = array
    return given


def _read_arrays(path: Path, inputs: Inputs) -> Iterator[tuple[str | None, Array]]:
    """Each array of the file, with the input that the file names for it."""
    if path.suffix.lower() == ".pb":
        name, array = read_tensor(path)
        yield name if name in inputs else None, array
        return
    with blaming(path):
        arrays = read_arrays(path)
    for name, array in arrays.items():
        # NumPy calls the arrays that were saved without a name arr_0, arr_1 and so on.
        is_positional = name.startswith("arr_") and name not in inputs
        yield None if is_positional else name, array


def choose_shapes(
    graph: onnx.GraphProto,
    given: Mapping[str, Array],
    options: Options,
    note: Callable[[str], None],
) -> dict[str, tuple[int, ...]]:
    """A shape for every input. A named size that one input settles holds for the others too."""
    inputs = {value.name: value for value in graph.input}
    shapes = {name: array.shape for name, array in given.items()}
    for name, shape in options.shapes:
        if name not in inputs:
            raise InvalidModel(f"--shape: there is no input {name!r}; there are {list(inputs)}")
        if not dims_agree(shape, dims_of(inputs[name].type)) or shapes.get(name, shape) != shape:
            actual = shapes.get(name) or describe_type(inputs[name].type)
            raise InvalidModel(f"--shape: input {name!r} is {actual}, so it can't be {shape}")
        shapes[name] = shape

    sizes = dict(options.dims)
    known = {dim.dim_param for each in graph.input for dim in each.type.tensor_type.shape.dim}
    if unknown := sorted(sizes.keys() - known):
        names = sorted(known - {""})
        raise InvalidModel(f"--dim: no axis is named {unknown[0]!r}; the names are {names}")
    for name, shape in shapes.items():
        for dim, size in zip(inputs[name].type.tensor_type.shape.dim, shape, strict=False):
            if dict(options.dims).get(dim.dim_param, size) != size:
                raise InvalidModel(f"--dim: input {name!r} has {dim.dim_param}={size}")
            if dim.dim_param:
                sizes.setdefault(dim.dim_param, size)

    for name, value in inputs.items():
        if name not in shapes:
            shapes[name] = _complete_shape(value, sizes, note)
        if np.prod(shapes[name], dtype=object) > MAX_ELEMENTS:
            raise InvalidModel(
                f"input {name!r} of shape {shapes[name]} "
                f"is past the limit of {MAX_ELEMENTS} elements in a tensor"
            )
    return shapes


def _complete_shape(
    value: onnx.ValueInfoProto, sizes: dict[str, int], note: Callable[[str], None]
) -> tuple[int, ...]:
    if dims_of(value.type) is None:
        raise InvalidModel(f"input {value.name!r} has no declared rank: give --shape or --input")
    shape, guessed = [], False
    for axis, dim in enumerate(value.type.tensor_type.shape.dim):
        size = dim.dim_value if dim.HasField("dim_value") else sizes.get(dim.dim_param)
        if size is None:
            size, guessed = _DEFAULT_SIZE if axis else _DEFAULT_BATCH, True
            if dim.dim_param:
                sizes[dim.dim_param] = size
        shape.append(size)
    if guessed:
        note(
            f"input {value.name!r} is {describe_type(value.type)}; "
            f"using {'x'.join(map(str, shape))} (--dim or --shape choose another shape)"
        )
    return tuple(shape)


def complete_inputs(
    graph: onnx.GraphProto,
    given: Mapping[str, Array],
    shapes: Mapping[str, tuple[int, ...]],
    seed: int,
) -> list[Array]:
    return [
        given[value.name]
        if value.name in given
        else _random_array(
            np.random.default_rng([seed, index]), shapes[value.name], dtype_of(value)
        )
        for index, value in enumerate(graph.input)
    ]


def _random_array(
    random: np.random.Generator, shape: tuple[int, ...], dtype: np.dtype[Any]
) -> Array:
    if is_float(dtype):
        return np.asarray(random.standard_normal(shape, np.float32), dtype)
    if dtype.kind in "iu" and dtype.itemsize == 1:
        return any_integers(random, shape, dtype)
    # Wider integers are mostly indices and masks, and only 0 and 1 are valid for all of those.
    return np.asarray(random.integers(0, 2, shape, np.uint8), dtype)
