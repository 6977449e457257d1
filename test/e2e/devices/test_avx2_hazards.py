"""Small models on which LLVM never finishes with AVX2, unless they are lowered with care."""

import subprocess

import pytest
from device_support import parse
from iree.compiler.tools.binaries import find_tool

from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import lower_model
from onnx_lower.executors.iree import compiler_flags

AVX2 = ["--iree-llvmcpu-target-triple=x86_64-linux-gnu", "--iree-llvmcpu-target-cpu=haswell"]
HANG_SECONDS = 120


@pytest.mark.parametrize("element", ["int8", "uint8"])
def test_a_maximum_of_bytes_with_a_margin_on_two_axes_compiles(element):
    model = parse(f"""({element}[3,4,5,2] x, {element} v) => ({element}[3,4,6,3] y)
        <int64[8] pads = {{0,0,1,1,0,0,1,1}}> {{
            wide = Pad(x, pads, v)  y = MaxPool <kernel_shape=[2,2]> (wide) }}""")
    text = str(lower_model(prepare_model(model), "iree-cpu", vector_bits=256))
    assert "onnx.Pad" not in text
    command = [find_tool("iree-compile"), "-", *compiler_flags("cpu", AVX2)]
    run = subprocess.run(command, input=text.encode(), capture_output=True, timeout=HANG_SECONDS)
    assert run.returncode == 0, run.stderr.decode()
