"""Writes a model with a MinPool, an input, and the golden output from NumPy.

python examples/min_pool/make_case.py FOLDER
"""

import sys
from pathlib import Path

import numpy as np
import onnx.parser
from numpy.lib.stride_tricks import sliding_window_view

MODEL = """
<ir_version: 10, opset_import: ["" : 22, "example" : 1]>
erode (float[1, 8, 33, 33] x) => (float[1, 8, 17, 17] y)
<float[1, 8, 17, 17] low> {
    low = example.MinPool<kernel_shape = [3, 3], strides = [2, 2], pads = [1, 1, 1, 1]>(x)
    y = Abs(low)
}"""

x = np.random.default_rng(0).normal(size=(1, 8, 33, 33)).astype(np.float32)
padded = np.pad(x, [(0, 0), (0, 0), (1, 1), (1, 1)], constant_values=np.inf)
y = abs(sliding_window_view(padded, (3, 3), axis=(2, 3))[:, :, ::2, ::2].min(axis=(4, 5)))

data = Path(sys.argv[1]) / "test_data_set_0"
data.mkdir(parents=True, exist_ok=True)
onnx.save(onnx.parser.parse_model(MODEL), data.parent / "model.onnx")
onnx.save_tensor(onnx.numpy_helper.from_array(x), data / "input_0.pb")
onnx.save_tensor(onnx.numpy_helper.from_array(y), data / "output_0.pb")
