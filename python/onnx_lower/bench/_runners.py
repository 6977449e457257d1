"""Each contestant as a call with no arguments, whose inputs are already in place."""

import importlib.util
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from iree import runtime

from onnx_lower._batch import lower_model, merge_modules
from onnx_lower._compare import compare, operator_tolerance
from onnx_lower._iree import Program, compile_module
from onnx_lower._loading import import_model, prepare_model
from onnx_lower._random_nodes import NodeCase

Call = Callable[[], object]

# IREE's usual flags for a CPU, in place of the harness's, which are for whole networks.
FLAGS = (
    "--iree-opt-level=O2",
    "--iree-opt-data-tiling=false",
    "--iree-global-opt-use-im2col-for-convs=false",
)
_FUNCTION = "model_0"


@dataclass(frozen=True)
class Setup:
    threads: int = 1
    reuse_buffers: bool = False
    """For both IREE contestants. The other two always write into buffers that they keep."""


class WrongResult(Exception):
    """Our result differs from the reference's, so its time means nothing."""


def ours(case: NodeCase, setup: Setup, target: str) -> Call:
    program = _compile(lower_model(prepare_model(case.model), target), setup)
    inputs, goldens = case.data_sets[0]
    results = program.run(_FUNCTION, inputs, [golden.dtype for golden in goldens])
    for result, golden in zip(results, goldens, strict=True):
        tolerance = operator_tolerance(golden.dtype, case.op_type)
        if mismatch := compare(result, golden, rtol=tolerance.rtol, atol=tolerance.atol):
            raise WrongResult(str(mismatch))
    return _bare_call(program, case)


def stock_iree(case: NodeCase, setup: Setup) -> Call:
    module = import_model(prepare_model(case.model), upgrade_ours=True)
    return _bare_call(_compile(module, setup), case)


def onnx_runtime(case: NodeCase, setup: Setup) -> Call:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime as ort

    options = ort.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = setup.threads, 4
    model = case.model.SerializeToString()
    session = ort.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    inputs, goldens = case.data_sets[0]
    values = [ort.OrtValue.ortvalue_from_numpy(x) for x in (*inputs, *map(np.empty_like, goldens))]
    binding = session.io_binding()
    for name, value in zip(case.node.input, values[: len(inputs)], strict=False):
        binding.bind_ortvalue_input(name, value)
    for name, value in zip(case.node.output, values[len(inputs) :], strict=True):
        binding.bind_ortvalue_output(name, value)
    return lambda: (session.run_with_iobinding(binding), values)


def openvino(case: NodeCase, setup: Setup) -> Call:
    import openvino as ov

    core = ov.Core()
    config = {"INFERENCE_NUM_THREADS": setup.threads, "INFERENCE_PRECISION_HINT": "f32"}
    model = core.compile_model(core.read_model(case.model.SerializeToString()), "CPU", config)
    request = model.create_infer_request()
    for index, array in enumerate(case.data_sets[0][0]):
        request.set_input_tensor(index, ov.Tensor(array))
    return lambda: request.infer(share_outputs=True)


def copy(case: NodeCase) -> Call:
    """A memcpy, on one thread, that moves as many bytes as the node reads and writes."""
    inputs, goldens = case.data_sets[0]
    source = np.ones(sum(array.nbytes for array in (*inputs, *goldens)) // 2, np.uint8)
    target = source.copy()
    return lambda: np.copyto(target, source)


def installed_peers() -> dict[str, Callable[[NodeCase, Setup], Call]]:
    peers = {
        "Stock IREE": ("iree", stock_iree),
        "ONNX Runtime": ("onnxruntime", onnx_runtime),
        "OpenVINO": ("openvino", openvino),
    }
    return {n: runner for n, (module, runner) in peers.items() if importlib.util.find_spec(module)}


def _compile(module: Any, setup: Setup) -> Program:
    return Program(compile_module(merge_modules([module]), flags=FLAGS), **asdict(setup))


def _bare_call(program: Program, case: NodeCase) -> Call:
    function = program.module.lookup_function(_FUNCTION)
    arguments = program.upload(case.data_sets[0][0])
    return lambda: program.context.invoke(function, arguments, runtime.VmVariantList(2))
