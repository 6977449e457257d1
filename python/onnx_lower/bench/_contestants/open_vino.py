"""OpenVINO, as an infer request at float32."""

from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload


def runner(workload: Workload, setup: Setup) -> Runner:
    import openvino as ov

    core = ov.Core()
    config = {"INFERENCE_NUM_THREADS": setup.threads, "INFERENCE_PRECISION_HINT": "f32"}
    model = core.compile_model(core.read_model(workload.model.SerializeToString()), "CPU", config)
    request = model.create_infer_request()
    for index, array in enumerate(workload.inputs):
        request.set_input_tensor(index, ov.Tensor(array))
    return Runner(lambda: request.infer(share_outputs=True), request.infer().to_tuple())
