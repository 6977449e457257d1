"""Writes the case folders in examples/cases. Run it again after changing a model below.

python examples/make_cases.py [FOLDER]
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import onnx
import onnx.parser

MODELS = {
    # The last row and column of windows hang over the edge, and the overhang isn't counted.
    "averagepool_ceil": """
        (float[1, 2, 8, 8] x) => (float[1, 2, 5, 5] y) {
            [pool] y = AveragePool <kernel_shape = [3, 3], strides = [2, 2], pads = [1, 1, 1, 1],
                                    ceil_mode = 1, count_include_pad = 1> (x)
        }""",
    # Generalized-mean pooling, as image retrieval models end.
    "gem": """
        (float[1, 4, 7, 7] x) => (float[1, 4, 1, 1] y)
        <float floor = {1e-6}, float p = {3}, float inverse = {0.333333343}> {
            [clamp] positive = Max (x, floor)
            [cube] cubed = Pow (positive, p)
            [mean] mean = GlobalAveragePool (cubed)
            [root] y = Pow (mean, inverse)
        }""",
    # An odd p needs the absolute values.
    "lppool_odd_p": """
        (float[1, 2, 12] x) => (float[1, 2, 5] y) {
            [pool] y = LpPool <kernel_shape = [3], strides = [2], p = 3> (x)
        }""",
    # One compiled module serves any batch and image size.
    "maxpool_dynamic": """
        (float[batch, 2, height, width] x) => (float[batch, 2, ?, ?] y, int64[batch, 2, ?, ?] i) {
            [pool] y, i = MaxPool <kernel_shape = [3, 3], strides = [2, 2], ceil_mode = 1> (x)
        }""",
    # Half of the random bases are negative, and their odd powers keep the sign.
    "pow_negative_base": """
        (float[4, 3] x) => (float[4, 3] y) <float[3] exponent = {3, 2, -1}> {
            [power] y = Pow (x, exponent)
        }""",
}
SIZES = {"maxpool_dynamic": ["--dim=batch=2", "--dim=height=8", "--dim=width=11"]}


def main(folder: Path) -> None:
    for name, graph in MODELS.items():
        text = f'<ir_version: 10, opset_import: ["" : 22]> {name} {graph}'
        shutil.rmtree(folder / name, ignore_errors=True)
        with tempfile.TemporaryDirectory() as scratch:
            model = Path(scratch, f"{name}.onnx")
            onnx.save(onnx.parser.parse_model(text), model)
            # The harness draws seeded inputs and takes the goldens from the NumPy reference.
            harness = [sys.executable, "-m", "onnx_lower.e2e", str(model), *SIZES.get(name, [])]
            subprocess.run([*harness, "--target=linalg", "--save", folder / name], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent / "cases")
