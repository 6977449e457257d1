"""Peak memory on large models. It needs 10 GiB of memory and as much disk, so pytest collects this
file only when it is named:

    pytest -s test/e2e/harness/large_models.py
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from harness_models import parse, save

FIXED_MIB = 256
# VmHWM, since ru_maxrss starts from the peak of the process that spawned this one.
RUN_AND_MEASURE = """
import pathlib, re, tempfile
from onnx_lower.e2e._cases.finding import find_cases
from onnx_lower.e2e._cli.parser import parse_options
from onnx_lower.e2e._run.worker import run_case
from onnx_lower.e2e._run.workspace import Workspace
options = parse_options(["model.onnx"])
with tempfile.TemporaryDirectory(dir=".") as folder:
    workspace = Workspace(pathlib.Path(folder))
    result = run_case(find_cases(options)[0], options, workspace)
assert result.status == "passed", result
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


def save_tables(count, mebibytes, external):
    rows = " ".join(f"row{i} = Gather(table{i}, index)" for i in range(count))
    total = ", ".join(f"row{i}" for i in range(count))
    body = f"{rows} total = Sum({total}) y = Pow(total, row0)"
    model = parse(f"(int64[4] index) => (float[4,1024] y) {{ {body} }}", opset=11)
    base = np.random.default_rng(0).random((mebibytes * 256, 1024), np.float32)
    for i in range(count):
        table = model.graph.initializer.add(name=f"table{i}", dims=base.shape, data_type=1)
        if external:
            (base + i).tofile(table.name)
            table.data_location = onnx.TensorProto.EXTERNAL
            table.external_data.add(key="location", value=table.name)
        else:
            table.raw_data = (base + i).tobytes()
    save(model)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("count", "mebibytes", "external"), [(1, 1, False), (1, 512, False), (9, 256, True)]
)
def test_peak_memory_is_within_four_times_the_weights(count, mebibytes, external):
    save_tables(count, mebibytes, external)
    peak = int(subprocess.check_output([sys.executable, "-c", RUN_AND_MEASURE])) // 1024
    for file in Path().iterdir():
        file.unlink()
    print(f"\n{count * mebibytes} MiB of weights, external={external}: peak {peak} MiB")
    assert peak <= 4 * count * mebibytes + FIXED_MIB
