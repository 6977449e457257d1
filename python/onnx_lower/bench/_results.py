"""The figures of one run, as a table, as JSON and as a chart."""

import io
import json
import platform
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field

from rich import box
from rich.table import Table
from rich.text import Text

from onnx_lower.bench._workloads.pools import OPERATORS, WIDE_KERNELS, wide_name

FORMAT_VERSION = 1
OURS, COPY, FASTEST = "Ours", "Copy", "fastest peer"
CHART_TITLE = "Speed-up over the fastest peer"

Speedups = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Row:
    layer: str
    node: str
    microseconds: dict[str, float] = field(default_factory=dict)
    """By contestant. One that can't run the layer is missing, and all are if ours fails."""
    errors: dict[str, str] = field(default_factory=dict)
    differing: list[str] = field(default_factory=list)
    """The peers whose result would not pass our check."""
    seconds: dict[str, dict[str, float]] = field(default_factory=dict)
    """What it took each contestant on IREE to `lower` and to `compile`."""


@dataclass(frozen=True)
class Results:
    target: str
    threads: int
    reuse_buffers: bool
    peers: Sequence[str]
    rows: Sequence[Row]
    beside: Sequence[str] = ()
    """Our other targets, which are no peers."""
    copies: int = 1
    fuse: bool = True
    cpu: str = "host"
    plain: bool = False
    vector_bits: int | None = None

    def failures(self) -> list[Row]:
        return [row for row in self.rows if row.errors.keys() & {OURS, *self.beside}]

    def speedup(self, row: Row, against: str, contestant: str = OURS) -> float | None:
        names = self.peers if against == FASTEST else [against]
        times = [row.microseconds[name] for name in names if name in row.microseconds]
        ours = row.microseconds.get(contestant)
        return min(times) / ours if times and ours else None

    def speedups(self, contestant: str = OURS) -> Speedups:
        """Against each peer, over the layers that both ran."""
        figures = {peer: self._figures(peer, contestant) for peer in (*self.peers, FASTEST)}
        return {peer: each for peer, each in figures.items() if each}

    def table(self) -> Table:
        tried = {name for row in self.rows for name in (*row.microseconds, *row.errors)}
        names = [OURS, *self.beside, *(name for name in self.peers if name in tried), COPY]
        table = Table("Layer", box=box.MARKDOWN)
        for name in (*(f"{name}, µs" for name in names), "Speed-up", "Ours / copy"):
            table.add_column(name, justify="right")
        for row in self.rows:
            fastest, copy = self.speedup(row, FASTEST), self.speedup(row, COPY)
            ratios = f"{fastest:.2f}x" if fastest else "", f"{1 / copy:.1f}" if copy else ""
            table.add_row(Text(row.layer), *(_cell(row, name) for name in names), *ratios)
        return table

    def summary(self, whole: bool = False, share: bool = False) -> str:
        """With `whole`, the rows are models. With `share`, they are one model and its groups."""
        lines = [line for name in (OURS, *self.beside) for line in self._summary_of(name)]
        if share or (whole and len(self.rows) == 1):
            lines = list(self._whole_model())
        elif whole:
            lines += self._compile_times()
        if any(row.differing for row in self.rows):
            lines.append("* This peer's result differs from the golden one.")
        if failures := self.failures():
            lines.append(f"FAILED, and left out above: {', '.join(row.layer for row in failures)}")
        return "\n".join(lines)

    def _whole_model(self) -> Iterator[str]:
        whole, *groups = self.rows
        for name, took in whole.seconds.items():
            share = sum(row.microseconds.get(name, 0) for row in groups) / whole.microseconds[name]
            alone = f"; the groups alone take {share:.1%} of a run" if groups else ""
            yield f"{name}: {took['lower']:.2f} s to lower, {took['compile']:.1f} to compile{alone}"

    def _compile_times(self) -> Iterator[str]:
        for name in dict.fromkeys(name for row in self.rows for name in row.seconds):
            took = [row.seconds[name] for row in self.rows if name in row.seconds]
            lower, compile_ = (sum(each[step] for each in took) for step in ("lower", "compile"))
            yield f"{name}: {lower:.2f} s to lower {len(took)} models, {compile_:.1f} to compile"

    def json(self) -> bytes:
        document = {
            "format_version": FORMAT_VERSION,
            "machine": platform.machine(),
            **asdict(self),
            # Readers count on a time of ours in every row.
            "rows": [asdict(row) for row in self.rows if OURS in row.microseconds],
            "failures": [asdict(row) for row in self.failures()],
            "speedups": self.speedups(),
            "speedups_beside": {name: self.speedups(name) for name in self.beside},
            "time_in_copies": self._time_in_copies(OURS),
        }
        return json.dumps(document, indent=2).encode() + b"\n"

    def chart(self, image_format: str) -> bytes:
        from matplotlib.figure import Figure

        rows = [(row.layer, ratio) for row in self.rows if (ratio := self.speedup(row, FASTEST))]
        figure = Figure(figsize=(7, 1 + 0.25 * len(rows)), layout="constrained")
        axes = figure.subplots()
        bars = axes.barh(range(len(rows)), [ratio for _, ratio in rows], color="#3b78b0")
        axes.set_yticks(range(len(rows)), [name for name, _ in rows], parse_math=False)
        axes.bar_label(bars, fmt="%.1fx", padding=3)
        axes.axvline(1, color="black", linewidth=0.8)
        axes.invert_yaxis()
        axes.margins(x=0.08, y=0.01)
        axes.spines[["top", "right"]].set_visible(False)
        threads = f"{self.threads} thread{'s' * (self.threads > 1)}"
        axes.set_xlabel(f"{CHART_TITLE}, {threads}")
        axes.set_title(f"{self.target} against {', '.join(self.peers)}", fontsize=11)
        image = io.BytesIO()
        figure.savefig(image, format=image_format, metadata={"Title": CHART_TITLE})
        return image.getvalue()

    def _ratios(self, against: str, contestant: str) -> list[float]:
        return [ratio for row in self.rows if (ratio := self.speedup(row, against, contestant))]

    def _figures(self, against: str, contestant: str) -> dict[str, float]:
        ratios = self._ratios(against, contestant)
        return {**_averages(ratios), "min": min(ratios), "count": len(ratios)} if ratios else {}

    def _time_in_copies(self, contestant: str) -> dict[str, float]:
        ratios = [1 / ratio for ratio in self._ratios(COPY, contestant)]
        return {**_averages(ratios), "max": max(ratios)} if ratios else {}

    def _summary_of(self, name: str) -> Iterator[str]:
        for peer, each in self.speedups(name).items():
            yield (
                f"{name} against {peer}: {each['geomean']:.2f}x (geometric mean of "
                f"{each['count']}), median {each['median']:.2f}x, least {each['min']:.2f}x"
            )
        if each := self._time_in_copies(name):
            yield (
                f"{name} takes {each['geomean']:.2f} times as long as a copy (geometric mean), "
                f"median {each['median']:.2f}, most {each['max']:.2f}"
            )
        times = {row.layer: row.microseconds.get(name) for row in self.rows}
        for operator in OPERATORS:
            narrow, wide = (wide_name(operator, WIDE_KERNELS[end]) for end in (0, -1))
            if (first := times.get(narrow)) and (last := times.get(wide)):
                yield f"{name}: {wide} takes {last / first:.2f} times as long as {narrow}"


def _averages(ratios: Sequence[float]) -> dict[str, float]:
    return {"geomean": statistics.geometric_mean(ratios), "median": statistics.median(ratios)}


def _cell(row: Row, name: str) -> str:
    if name in row.microseconds:
        return f"{row.microseconds[name]:.0f}{'*' * (name in row.differing)}"
    return "fails" if name in row.errors else ""
