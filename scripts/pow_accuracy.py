"""Measure Pow's worst error in ULP for each float type. Exits with 1 if one is above 2.

The 16-bit types are tried with every base. The truth is NumPy's power in a wider type, which for
float64 needs an x86 long double.
"""

import argparse
import sys
from collections.abc import Iterator
from typing import Any

import ml_dtypes
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from onnx_lower.executors._batch import compile_batch

Array = NDArray[Any]

LIMIT = 2.0
TYPES = ["float16", "bfloat16", "float32", "float64"]
CONSTANTS = [2, 3, 4, 5, -1, -2, -3, 0.5, -0.5, 0.333, -0.499, 0.51, 2.2, 29.5, 64, -64]
CONSTANTS += [0.25, -0.25, 0.75, -0.75, 0.97, -3.9, 7.9, -7.3]
BASES = [2, 10, 10000, 0.37, 1.001]
RUN_TIME_SCALARS = [2, 3, 0.5, 1, -1, -0.5, 5, -6, 2.2]


def operands(dtype: np.dtype[Any], count: int, rng: np.random.Generator) -> dict[str, list[Array]]:
    """Bases and exponents by name. Most exponents spread the results over the type's range."""
    info = ml_dtypes.finfo(dtype)
    if dtype.itemsize == 2:
        any_base = np.resize(np.arange(2**16, dtype=np.uint16), max(count, 2**16)).view(dtype)
    else:
        any_base = np.frombuffer(rng.bytes(count * dtype.itemsize), dtype)
    size = any_base.size
    one_octave = (2 ** rng.uniform(-0.5, 0.5, size)).astype(dtype)
    near_one = (1 + rng.uniform(-1, 1, size) * 2 ** rng.uniform(-info.nmant, 0, size)).astype(dtype)
    moderate = (2 ** rng.uniform(-2.4, 2.4, size)).astype(dtype)

    def spread(base: Array) -> Array:
        log = np.log2(np.abs(base.astype(np.float64)))
        return np.asarray(rng.uniform(info.minexp - 2, info.maxexp + 2, size) / log)

    whole = np.clip(np.nan_to_num(spread(near_one)), -(2.0**62), 2.0**62).astype(np.int64)
    return {
        "any base": [any_base, spread(any_base).astype(dtype)],
        "any base, whole exponent": [any_base, spread(any_base).round().astype(dtype)],
        "base within an octave of 1": [one_octave, spread(one_octave).astype(dtype)],
        "base near 1": [near_one, spread(near_one).astype(dtype)],
        "base near -1, int64 exponent": [-near_one, whole + rng.integers(-99, 99, size)],
        "moderate base": [moderate, rng.uniform(-20, 20, size).astype(dtype)],
        "small base and exponent": [one_octave, rng.uniform(-30.5, 30.5, size).astype(dtype)],
        **{
            f"constant {y}": [np.concatenate([any_base, one_octave]), np.array(y, dtype)]
            for y in CONSTANTS
        },
        **{
            f"one exponent {y}": [np.concatenate([any_base, -one_octave]), np.array([y], dtype)]
            for y in RUN_TIME_SCALARS
        },
        **{
            f"constant base {x}": [np.array(x, dtype), spread(np.array(x)).astype(dtype)]
            for x in BASES
        },
    }


def ulp_errors(got: Array, base: Array, exponent: Array) -> Array:
    info = ml_dtypes.finfo(got.dtype)
    wide = np.longdouble if got.dtype == np.float64 else np.float64
    x, result = base.astype(wide), got.astype(wide)
    exponent = np.broadcast_to(exponent, base.shape).copy()  # NumPy takes a scalar 0.5 for sqrt.
    if exponent.dtype.kind == "i":
        truth = np.abs(x) ** exponent.astype(wide) * np.where(exponent % 2, np.copysign(1, x), 1)
    else:
        truth = x ** exponent.astype(wide)
    overflow = wide(2) ** info.maxexp  # Infinity counts as the float after the largest.
    clipped = np.clip(truth, -overflow, overflow)
    octave = np.clip(np.frexp(clipped)[1] - 1, info.minexp, info.maxexp - 1)
    ulp = wide(2) ** (octave - info.nmant)
    errors = np.abs(np.clip(result, -overflow, overflow) - clipped) / ulp
    errors = np.where(np.isnan(truth) & np.isnan(result), 0, np.nan_to_num(errors, nan=np.inf))
    if got.dtype == np.float16:  # Its subnormal numbers are normal in float32.
        return errors
    # A runtime may flush a subnormal base, or a result within the limit of a subnormal one.
    tiny = wide(info.smallest_normal)
    flushed = (result == 0) & (np.abs(truth) < tiny * (1 + LIMIT * wide(info.eps)))
    return np.where(flushed | (x != 0) & (np.abs(x) < tiny), 0, errors)


def model_of(base: Array, exponent: Array) -> onnx.ModelProto:
    """An operand of rank 0 is a constant."""

    def declared(name: str, x: Array) -> onnx.ValueInfoProto:
        element = helper.np_dtype_to_tensor_dtype(x.dtype)
        return helper.make_tensor_value_info(name, element, x.shape)

    named = {"x": base, "e": exponent}
    graph = helper.make_graph(
        [helper.make_node("Pow", [*named], ["y"])],
        "pow",
        [declared(name, x) for name, x in named.items() if x.ndim],
        [declared("y", np.broadcast_arrays(base, exponent)[0])],
        [numpy_helper.from_array(x, name) for name, x in named.items() if not x.ndim],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 15)])


def measure(dtype: str, arguments: argparse.Namespace) -> Iterator[tuple[float, str]]:
    rng = np.random.default_rng(arguments.seed)
    named = operands(np.dtype(dtype), arguments.count, rng)
    constants = [name for name, pair in named.items() if min(x.size for x in pair) == 1]
    for name in rng.permutation(constants)[arguments.some_constants or len(constants) :]:
        del named[name]
    models = [model_of(*pair) for pair in named.values()]
    distinct = {model.SerializeToString(): model for model in models}
    compiled = compile_batch([*distinct.values()], arguments.target, device=arguments.device)
    programs = dict(zip(distinct, compiled, strict=True))
    for (name, (base, exponent)), model in zip(named.items(), models, strict=True):
        program = programs[model.SerializeToString()]
        if isinstance(program, Exception):
            raise program
        (got,) = program.run([x for x in (base, exponent) if x.ndim])
        base = np.broadcast_to(base, got.shape)
        errors = ulp_errors(got, base, exponent)
        at = int(errors.argmax())
        yield float(errors[at]), f"{name}: {base[at]} ** {exponent.flat[at % exponent.size]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", choices=["linalg", "iree-cpu"], default="iree-cpu")
    parser.add_argument("--device", choices=["cpu", "cuda", "vulkan"], default="cpu")
    parser.add_argument("--types", nargs="+", choices=TYPES, default=TYPES)
    parser.add_argument("--count", type=int, default=2**22, help="operands of each kind")
    parser.add_argument("--some-constants", type=int, metavar="N", help="try only N of them")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="show every kind, not the worst")
    arguments = parser.parse_args()
    worst = 0.0
    for dtype in arguments.types:
        with np.errstate(all="ignore"):
            results = sorted(measure(dtype, arguments), reverse=True)
        for error, where in results if arguments.verbose else results[:1]:
            print(f"{dtype}: {error:.3f} ULP ({where})", flush=True)
        worst = max(worst, results[0][0])
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
