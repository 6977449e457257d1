"""Measure how the pass grows with the number of nodes, and a pool's memory with its input.

Each figure comes from a process of its own. Linux only: it reads the peak memory from /proc.
"""

import re
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import onnx.parser
from iree import runtime

import onnx_lower
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import lower_model, merge_modules
from onnx_lower.executors.iree import Program, compile_module

WINDOW = "kernel_shape = [3, 3], pads = [1, 1, 1, 1]"
POOLS = [f"v+ = {name}Pool<{WINDOW}>(v#)" for name in ("Max", "Average", "Lp")]
NODES = [*POOLS, "v+ = Pow(v#, third)"]
NORM = """a# = Sin(v#)  m# = ReduceMean(a#, last)  d# = Sub(a#, m#)  p# = Pow(d#, two)
    s# = ReduceMean(p#, last)  e# = Add(s#, third)  r# = Sqrt(e#)  v+ = Div(d#, r#)"""


def chain(nodes: list[str], shape: tuple[int, ...]) -> onnx.ModelProto:
    body = "\n".join(n.replace("#", str(k)).replace("v+", f"v{k + 1}") for k, n in enumerate(nodes))
    signature = f"(float{list(shape)} v0) => (float{list(shape)} v{len(nodes)})"
    header = '<ir_version: 10, opset_import: ["" : 22]>'
    constants = "float third = {0.333}, float two = {2}, int64[1] last = {-1}"
    text = f"{header} chain {signature} <{constants}> {{ {body} }}"
    return prepare_model(onnx.parser.parse_model(text))


def cost(call: Callable[[], object]) -> tuple[float, float]:
    """The call's seconds, and the MiB by which it raises the peak above what is in use now."""

    def peak() -> float:
        found = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
        return int(found[0]) / 1024

    Path("/proc/self/clear_refs").write_text("5")
    before, start = peak(), time.perf_counter()
    call()
    return time.perf_counter() - start, peak() - before


def pass_cost(target: str, count: int, what: str = "nodes") -> str:
    nodes = NODES if what == "nodes" else [NORM]
    module = import_model(chain(nodes * (count // len(nodes)), (1, 64, 56, 56)))
    seconds, memory = cost(lambda: onnx_lower.lower(module, target))
    return f"{target}, {count} {what}: {seconds:.2f} s, {memory:.0f} MiB"


def pool_memory(node: str, batch: int) -> str:
    x = np.ones((batch, 128, 112, 112), np.float32)
    program = Program(
        compile_module(merge_modules([lower_model(chain([node], x.shape), "iree-cpu")]))
    )
    function, arguments = program.module.lookup_function("model_0"), program.upload([x])
    _, memory = cost(lambda: program.context.invoke(function, arguments, runtime.VmVariantList(1)))
    name = node.partition("<")[0].removeprefix("v+ = ")
    return (
        f"{name} of {x.shape}: the call takes {memory:.1f} MiB, the output {x.nbytes / 2**20:.1f}"
    )


if __name__ == "__main__":
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        jobs = [pool.submit(pass_cost, t, n) for t in onnx_lower.TARGETS for n in (100, 1000)]
        jobs += [pool.submit(pass_cost, t, 1000, "norms") for t in onnx_lower.TARGETS]
        jobs += [pool.submit(pool_memory, node, n) for node in POOLS for n in (1, 10)]
        for job in jobs:
            print(job.result(), flush=True)
