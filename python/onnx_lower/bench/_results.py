"""The figures of one run, as a table, as JSON and as a chart."""

import io
import json
import platform
import statistics
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from rich import box
from rich.table import Table
from rich.text import Text

FORMAT_VERSION = 1
OURS, COPY, FASTEST = "Ours", "Copy", "fastest peer"


@dataclass(frozen=True)
class Row:
    layer: str
    node: str
    microseconds: dict[str, float]
    """By contestant. A peer that can't run the layer is missing."""

    def speedup(self, peer: str) -> float | None:
        times = [
            time
            for name, time in self.microseconds.items()
            if name == peer or (peer == FASTEST and name not in (OURS, COPY))
        ]
        return min(times) / self.microseconds[OURS] if times else None


@dataclass(frozen=True)
class Results:
    target: str
    threads: int
    reuse_buffers: bool
    peers: Sequence[str]
    rows: Sequence[Row]

    def speedups(self) -> dict[str, dict[str, float]]:
        """Against each peer, over the layers that it ran."""
        summary = {}
        for peer in (*self.peers, FASTEST):
            if ratios := [ratio for row in self.rows if (ratio := row.speedup(peer))]:
                summary[peer] = {"geomean": statistics.geometric_mean(ratios), "min": min(ratios)}
        return summary

    def table(self) -> Table:
        names = [OURS, *self.peers, COPY]
        table = Table("Layer", box=box.MARKDOWN)
        for name in (*(f"{name}, µs" for name in names), "Speed-up"):
            table.add_column(name, justify="right")
        for row in self.rows:
            times = [f"{t:.0f}" if (t := row.microseconds.get(n)) else "fails" for n in names]
            ratio = row.speedup(FASTEST)
            table.add_row(Text(row.layer), *times, f"{ratio:.2f}x" if ratio else "")
        return table

    def summary(self) -> str:
        return "\n".join(
            f"Against {peer}: {ratios['geomean']:.2f}x (geometric mean), least {ratios['min']:.2f}x"
            for peer, ratios in self.speedups().items()
        )

    def json(self) -> bytes:
        header = {"format_version": FORMAT_VERSION, "machine": platform.machine()}
        document = {**header, **asdict(self), "speedups": self.speedups()}
        return json.dumps(document, indent=2).encode() + b"\n"

    def chart(self, image_format: str) -> bytes:
        from matplotlib.figure import Figure

        rows = [(row.layer, ratio) for row in self.rows if (ratio := row.speedup(FASTEST))]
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
        axes.set_xlabel(f"Speed-up over the fastest peer, {threads}")
        axes.set_title(f"{self.target} against {', '.join(self.peers)}", fontsize=11)
        image = io.BytesIO()
        figure.savefig(image, format=image_format)
        return image.getvalue()
