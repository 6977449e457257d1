"""Small graphs in ONNX's text form, with the groups that they must become."""

import functools
from dataclasses import dataclass, field

import numpy as np
import onnx

from onnx_lower._check.compare import compare, is_float, tolerance_for
from onnx_lower._check.goldens.evaluator import evaluate_model
from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import compile_batch, element_type, import_for, lower_whole

FUSING_TARGETS = ("linalg", "iree-cpu")
DYNAMIC_SIZES = {"N": (2, 1), "H": (5, 8), "W": (21, 6)}


@dataclass(eq=False)
class Fused:
    text: str
    groups: list[str]
    """For each node of ours that no other took in: its operator, then what it took in, sorted."""
    feeds: list[dict] = field(default_factory=list)
    """By default, one data set of ordinary values and one with NaN and infinities."""
    finite: bool = False

    @property
    def model(self):
        header = '<ir_version: 10, opset_import: ["": 22, "com.microsoft": 1]> g '
        return onnx.parser.parse_model(header + self.text)

    @functools.cached_property
    def data_sets(self):
        """The goldens come node by node from `onnx.reference` and `onnx_lower.reference`."""
        graph, generator = self.model.graph, np.random.default_rng(0)
        feeds = self.feeds or [
            {x.name: _draw(x, turn, turn and not self.finite, generator) for x in graph.input}
            for turn in (0, 1)
        ]
        names = [output.name for output in graph.output]
        with np.errstate(all="ignore"):
            goldens = [evaluate_model(self.model, feed, names) for feed in feeds]
        return [
            (list(feed.values()), dict(zip(names, each, strict=True)))
            for feed, each in zip(feeds, goldens, strict=True)
        ]

    def found_groups(self, target="linalg", **options):
        report = lower_whole(import_for(prepare_model(self.model), target), target, **options)
        assert not report.declined
        taken = {each.name for node in report.lowered for each in node.fused}
        return [
            " ".join([node.operator, *sorted(each.operator for each in node.fused)])
            for node in report.lowered
            if node.name not in taken
        ]

    def results(self, executable):
        """The name, the value and the golden of each output, in each data set."""
        if isinstance(executable, Exception):
            raise executable
        for inputs, goldens in self.data_sets:
            for name, got in zip(goldens, executable.run(inputs), strict=True):
                yield name, got, np.asarray(goldens[name])

    def check(self, executable):
        cancels = "AveragePool" in self.text or "BatchNormalization" in self.text
        for name, got, golden in self.results(executable):
            allowed = tolerance_for("sum" if cancels else "power", golden)
            mismatch = compare(got, golden, rtol=allowed.rtol, atol=allowed.atol)
            assert mismatch is None, f"output {name}: {mismatch}"


def compile_all(graphs, target, **options):
    outcomes = compile_batch([graph.model for graph in graphs.values()], target, **options)
    return dict(zip(graphs, outcomes, strict=True))


def _draw(value, turn, has_specials, generator):
    """Floats are eighths, so that maxima tie and a comparison doesn't hang on a rounding."""
    dims, dtype = value.type.tensor_type.shape.dim, element_type(value)
    shape = [DYNAMIC_SIZES[dim.dim_param][turn] if dim.dim_param else dim.dim_value for dim in dims]
    if dtype == np.bool_:
        return np.full(shape, bool(turn))
    if not is_float(dtype):
        limits = np.iinfo(dtype)
        return generator.integers(limits.min, limits.max, shape, dtype, endpoint=True)
    x = np.array(generator.integers(-24, 25, shape) / 8)
    if has_specials and x.size >= 32:
        x.flat[generator.choice(x.size, 4, replace=False)] = np.nan, np.inf, -np.inf, -0.0
    return x.astype(dtype)
