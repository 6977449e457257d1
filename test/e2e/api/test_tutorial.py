"""The MinPool of docs/kit.md, as a new user would try it."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import numpy as np
import pytest
from graphs import imported, onnx_ops, run_all, taken_in
from numpy.lib.stride_tricks import sliding_window_view
from torch_mlir import ir

import onnx_lower
from onnx_lower._commands.user_code import load_patterns

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples/min_pool"
SOURCE = (EXAMPLE / "min_pool.py").read_text()
PAGE = (ROOT / "docs/kit.md").read_text()
PATTERNS = load_patterns(str(EXAMPLE / "min_pool.py"))


def min_pool(x, kernel, stride=1):
    """Padded by half a kernel. Repeating the edge adds no new minimum."""
    padded = np.pad(x, [(0, 0), (0, 0), *[(kernel // 2,) * 2] * 2], mode="edge")
    windows = sliding_window_view(padded, (kernel, kernel), axis=(2, 3))
    return windows[:, :, ::stride, ::stride].min(axis=(4, 5))


def node(kernel, stride=1):
    pads = [kernel // 2] * 4
    return f"example.MinPool<kernel_shape={[kernel] * 2}, strides={[stride] * 2}, pads={pads}>"


def floats(*shape):
    x = np.random.default_rng(0).normal(size=shape).astype(np.float32)
    x.flat[5] = np.nan
    return x


# The model, its input, the expected output, and the neighbours that are taken in.
CASES = {
    "dynamic": (
        ("(float[N,2,H,W] x) => (float[N,2,A,B] y)", f"y = {node(3, 2)}(x)"),
        floats(2, 2, 9, 37),
        lambda x: min_pool(x, 3, 2),
        [],
    ),
    "wide": (
        ("(uint8[1,1,40,70] x) => (uint8[1,1,40,70] y)", f"y = {node(31)}(x)"),
        (np.indices((1, 1, 40, 70)).sum(0) * 2 + 30).astype(np.uint8)[..., ::-1].copy(),
        lambda x: min_pool(x, 31),
        [],
    ),
    "channels-last, with neighbours": (
        (
            "(float[1,6,7,16] x) => (float[1,6,7,16] y)",
            f"a = Transpose<perm=[0,3,1,2]>(x) b = Abs(a) c = {node(3)}(b) d = Neg(c)"
            " y = Transpose<perm=[0,2,3,1]>(d)",
            "float[1,16,6,7] c",
        ),
        floats(1, 6, 7, 16),
        lambda x: -min_pool(abs(x).transpose(0, 3, 1, 2), 3).transpose(0, 2, 3, 1),
        ["Abs", "Neg", "Transpose", "Transpose"],
    ),
}


def test_min_pool_is_right_on_every_target(target):
    context, modules = ir.Context(), []
    for text, _, _, neighbours in CASES.values():
        modules.append(module := imported(*text, context=context))
        report = onnx_lower.lower(module, target, patterns=PATTERNS)
        if target != "torch":
            assert sorted(taken_in(report)["example.MinPool"]) == neighbours
            assert onnx_ops(module) == []
        if target == "iree-cpu":
            assert re.search(r"arith.minimumf .* : vector<|arith.minui .* : vector<", str(module))
            assert "flow.dispatch.workgroups" in str(module)
            assert "linalg." not in str(module)
    results = run_all(modules, [[x] for _, x, _, _ in CASES.values()])
    for (name, (_, x, expected, _)), (y,) in zip(CASES.items(), results, strict=True):
        np.testing.assert_array_equal(y.view(x.dtype), expected(x), err_msg=name, strict=True)


def test_the_golden_check_passes(tmp_path):
    (commands,) = [each for each in re.findall(r"```sh\n(.*?)```", PAGE, re.S) if "e2e" in each]
    for command in commands.splitlines():
        words = command.replace("build/", f"{tmp_path}/").split()[1:]
        output = subprocess.check_output([sys.executable, *words], cwd=ROOT, text=True)
    assert "1 passed" in output
    assert output.splitlines()[-1] in PAGE


def test_the_operator_is_short_and_imports_only_the_kit():
    assert len(SOURCE.splitlines()) <= 40
    imports = [x for x in ast.walk(ast.parse(SOURCE)) if isinstance(x, ast.Import | ast.ImportFrom)]
    assert [ast.unparse(each) for each in imports] == ["from onnx_lower import kit"]


def test_the_lit_test_runs_outside_the_repository(tmp_path):
    copy = tmp_path / "my pattern"
    shutil.copytree(EXAMPLE, copy)
    lit = [Path(sysconfig.get_path("scripts"), "lit"), "."]
    assert re.search(r"Passed: 1 ", subprocess.check_output(lit, cwd=copy, text=True))
    (copy / "min_pool.py").write_text(SOURCE.replace(".minimum(", ".maximum("))
    result = subprocess.run(lit, cwd=copy, text=True, capture_output=True, check=False)
    assert re.search(r"Failed: 1 ", result.stdout)


@pytest.mark.parametrize("name", ["min_pool.py", "min_pool.mlir", "lit.cfg.py"])
def test_the_page_shows_the_file_as_it_is(name):
    assert (EXAMPLE / name).read_text() in PAGE


def test_an_output_without_a_type_gets_advice():
    module = imported("(float[1,1,4,4] x) => (float[1,1,4,4] y)", f"a = {node(3)}(x) y = Abs(a)")
    with pytest.raises(onnx_lower.LoweringError, match=r"declare it as float32\[1,1,4,4\]"):
        onnx_lower.lower(module, patterns=PATTERNS)
