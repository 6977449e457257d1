"""Graphs in ONNX's text format, whose first comments give the sizes and values to time them at."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import onnx
import onnx.parser

from onnx_lower._check.compare import Array, is_float
from onnx_lower._check.goldens.computing import compute_values, run_onnxruntime
from onnx_lower._loading import InvalidModel, read_model
from onnx_lower.bench._workloads.workload import Shape, Workload, describe, other_sizes
from onnx_lower.executors._batch import element_type

LAYERS, BLOCKS, NORMS, NODES = (
    Path(__file__).with_name(name) for name in ("layers", "blocks", "norms", "nodes")
)
_LARGEST_FIXED_SIZE = 4

Vary = Callable[[onnx.ModelProto, Shape, int, str], Shape]
"""Another shape for an input, from a seed and the graph's name."""


def stored_graphs(
    path: Path, seed: int | None, wanted: Callable[[str], bool]
) -> Iterator[Workload]:
    """A file, or those of a folder. With `seed`, at other sizes than the stated ones."""
    for file in sorted(path.glob("*.onnxtxt")) if path.is_dir() else [path]:
        if file.suffix != ".onnxtxt":
            raise InvalidModel(f"{file}: is neither a folder nor an .onnxtxt file")
        if not wanted(name := file.stem.replace("_", " ") if path == LAYERS else file.stem):
            continue
        read_model(file)  # For its word on a bad file.
        text = file.read_text(encoding="utf-8")
        if path == BLOCKS:
            yield with_onnxruntime(from_text(name, text, seed, _keeping_the_batch))
        else:
            in_pytorch = _IN_PYTORCH[name] if path == NORMS else None
            yield replace(from_text(name, text, seed), in_pytorch=in_pytorch)


def with_onnxruntime(workload: Workload) -> Workload:
    """Its goldens, for windows that are too wide for the reference's tables."""
    graph, file = workload.model.graph, workload.model.SerializeToString()
    feeds = {value.name: x for value, x in zip(graph.input, workload.inputs, strict=True)}
    names = [value.name for value in graph.output]
    return replace(workload, compute_goldens=lambda: run_onnxruntime(file, feeds, names))


def from_text(name: str, text: str, seed: int | None = None, vary: Vary | None = None) -> Workload:
    model = onnx.parser.parse_model(text)
    sizes = dict(re.findall(r"(\S+)=(\S+)", _comment("Timed at", text)))
    rules = dict(re.findall(r"([^\s,]+) ([^,]+)", _comment("Values:", text)))
    try:
        shapes = {value.name: _shape(value, sizes) for value in model.graph.input}
        if seed is not None:
            step = int(_comment("Sizes vary in steps of", text) or 1)
            for key, usual in shapes.items():
                other = zip(
                    (vary or _keeping_windows)(model, usual, seed, name), usual, strict=True
                )
                shapes[key] = tuple(n if n == was else max(n - n % step, step) for n, was in other)
            _declare_sizes(model.graph, shapes)
        model = onnx.shape_inference.infer_shapes(model, strict_mode=True)
        random = np.random.default_rng(0)
        inputs = [
            _draw(random, shapes[value.name], element_type(value), rules.get(value.name, ""))
            for value in model.graph.input
        ]
    except (ValueError, KeyError, onnx.shape_inference.InferenceError) as error:
        raise InvalidModel(f"{name}: {error}") from error
    outputs = [value.name for value in model.graph.output]
    return Workload(
        name, describe(model, inputs), model, inputs, lambda: compute_values(model, inputs, outputs)
    )


def _comment(start: str, text: str) -> str:
    found = re.search(rf"^# {start} (.*)", text, re.MULTILINE)
    return found[1] if found else ""


def _shape(value: onnx.ValueInfoProto, sizes: Mapping[str, str]) -> Shape:
    declared = [dim.dim_value for dim in value.type.tensor_type.shape.dim]
    shape = sizes.get(value.name, "x".join(map(str, declared))).replace("scalar", "")
    found = [int(size) if size.isdecimal() else 0 for size in shape.split("x") if size]
    fitting = [size or given for size, given in zip(declared, found, strict=False)]
    if 0 in found or len(found) != len(declared) or found != fitting:
        raise ValueError(f"it needs a line like '# Timed at {value.name}=1x8x9' that fits the type")
    return tuple(found)


def _keeping_windows(model: onnx.ModelProto, usual: Shape, seed: int, name: str) -> Shape:
    """Sizes that broadcast together stay equal, and a window over a whole axis stays so."""
    nodes = model.graph.node
    kernels = {k for n in nodes for a in n.attribute if "kernel" in a.name for k in a.ints}

    def other(axis: int, size: int) -> int:
        if size <= _LARGEST_FIXED_SIZE or size in kernels:
            return size
        return round(size * Random(f"{seed} {name} {axis} {size}").uniform(0.6, 1.4))

    return tuple(other(axis, size) for axis, size in enumerate(usual, -len(usual)))


def _keeping_the_batch(model: onnx.ModelProto, usual: Shape, seed: int, name: str) -> Shape:
    return other_sizes(usual, seed, name)


def _declare_sizes(graph: onnx.GraphProto, shapes: Mapping[str, Shape]) -> None:
    for value in graph.input:
        for dim, size in zip(value.type.tensor_type.shape.dim, shapes[value.name], strict=True):
            if dim.dim_value:
                dim.dim_value = size
    for value in graph.output:
        value.type.tensor_type.ClearField("shape")
    graph.ClearField("value_info")


def _draw(random: np.random.Generator, shape: Shape, dtype: np.dtype[Any], rule: str) -> Array:
    if rule.startswith("below ") or not (rule or is_float(dtype)):
        return np.asarray(random.integers(int(rule[6:] or 100), size=shape)).astype(dtype)
    if rule in ("", "positive"):
        values = random.standard_normal(shape)
        return np.asarray(np.abs(values) if rule else values).astype(dtype)
    return np.full(shape, float(rule), dtype)


def _sppf(torch: Any, x: Any) -> Any:
    levels = [x]
    for _ in range(3):
        levels.append(torch.max_pool2d(levels[-1], 5, 1, 2))
    return torch.cat(levels, 1)


# As a PyTorch user writes each norm, which is not how an exporter spells it.
_IN_PYTORCH: dict[str, Callable[..., Any]] = {
    "average_and_max": lambda torch, x: torch.cat([x.mean((2, 3), True), x.amax((2, 3), True)], 1),
    "channel_norm": lambda torch, x, w, b: (
        (x - x.mean(1, True)) / (x.var(1, False, True) + 1e-5).sqrt() * w + b
    ),
    "distances": lambda torch, x, w: (x - w).pow(2).sum(2).sqrt(),
    "gelu_tanh": lambda torch, x: torch.nn.functional.gelu(x, approximate="tanh"),
    "gem_mean": lambda torch, x: x.clamp(1e-6).pow(2.9).mean((2, 3), True).pow(0.3448276),
    "l2_normalize": lambda torch, x: torch.nn.functional.normalize(x, eps=1e-5),
    "layer_norm": lambda torch, x, w, b: torch.nn.functional.layer_norm(x, w.shape, w, b),
    "rms_norm": lambda torch, x, w: torch.nn.functional.rms_norm(x, w.shape, w, 1e-5),
    "rms_norm_half": lambda torch, x, w: torch.nn.functional.rms_norm(x, w.shape, w, 1e-5),
    "spp": lambda torch, x: torch.cat(
        [x, *(torch.max_pool2d(x, k, 1, k // 2) for k in (5, 9, 13))], 1
    ),
    "sppf": _sppf,
    "squeeze": lambda torch, x: torch.nn.functional.silu(x).mean((2, 3), True),
    "statistics_pool": lambda torch, x: torch.cat(
        [x.mean(2, True), x.var(2, False, True).clamp(1e-5).sqrt()], 1
    ),
}
