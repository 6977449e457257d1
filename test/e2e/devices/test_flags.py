"""The default flags of iree-compile, and what follows from the user's own."""

import numpy as np
import pytest
from device_support import compiled_alone

from onnx_lower.executors.iree import CompileError, compiler_flags, vector_bits_for
from onnx_lower.executors.iree.vulkan import BASELINE, vulkan_target

TARGET = "--iree-llvmcpu-target-"
X86 = f"{TARGET}triple=x86_64-linux-gnu"
ATTENTION = """(float[b,2,s,t] w, float[c,u,32] v, int64[4] shape) => (float[b,2,s,16] y)
    <float[c,u,h,16] split> {
    split = Reshape(v, shape)
    heads = Transpose <perm=[0,2,1,3]> (split)
    y = MatMul(w, heads) }"""


@pytest.mark.parametrize("flag", ["--iree-opt-level=O0", "-iree-opt-level=O0"])
def test_a_flag_replaces_its_default(flag):
    assert [each for each in compiler_flags("cpu", [flag]) if "opt-level" in each] == [flag]


@pytest.mark.parametrize("flag", ["triple=aarch64-linux-gnu", "cpu-features=+avx2", "cpu=znver2"])
def test_another_processor_is_not_compiled_for_as_the_host(flag):
    assert f"{TARGET}cpu=host" in compiler_flags("cpu")
    assert f"{TARGET}cpu=host" not in compiler_flags("cpu", [TARGET + flag])


@pytest.mark.parametrize(
    ("flags", "bits"),
    [
        ([], None),
        (["--iree-opt-level=O1", f"{TARGET}cpu=host"], None),
        ([X86], 128),
        ([X86, f"{TARGET}cpu=haswell"], 256),
        ([X86, f"{TARGET}cpu-features=+avx512f"], 512),
        ([f"{TARGET}triple=aarch64-linux-gnu", f"{TARGET}cpu=cortex-a76"], 128),
        ([f"{TARGET}triple=riscv64"], 128),
        ([f"{TARGET}vector-width-in-bytes=48"], 256),
        ([f"{TARGET}vector-width-in-bytes=256"], 512),
    ],
)
def test_the_vector_width_follows_the_processor(flags, bits):
    assert vector_bits_for(flags) == bits


def test_an_unknown_processor_is_named():
    with pytest.raises(CompileError, match="no-such-cpu"):
        vector_bits_for([X86, f"{TARGET}cpu=no-such-cpu"])


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "llvmpipe"),
        ("llvmpipe (LLVM 15.0.6, 128 bits)", BASELINE),
        ("NVIDIA GeForce RTX 4090", "pascal"),
        ("AMD Radeon RX 7900 XTX", "rdna1"),
        ("AMD Radeon RX 580 Series", BASELINE),
        ("Intel(R) UHD Graphics 620", BASELINE),
    ],
)
def test_the_vulkan_target_fits_the_device(name, target):
    assert vulkan_target(name) == target


def test_a_named_vulkan_target_is_the_only_one():
    flags = compiler_flags("vulkan", ["--iree-vulkan-target=adreno"])
    assert [flag for flag in flags if "vulkan-target" in flag] == ["--iree-vulkan-target=adreno"]


def test_the_flags_for_speed_break_no_model(tmp_path):
    """IREE's data tiling fails on this attention of dynamic length."""
    compiled = compiled_alone(ATTENTION, tmp_path)
    assert "compiled without --iree-opt-level=O3 --iree-opt-data-tiling" in compiled.note
    rng = np.random.default_rng(0)
    w, v = rng.random((3, 2, 5, 5), np.float32), rng.random((3, 5, 2, 16), np.float32)
    [y] = compiled.run([w, v.reshape(3, 5, 32), np.int64(v.shape)])
    np.testing.assert_allclose(y, np.einsum("bhst,bthd->bhsd", w, v), rtol=1e-5)


def test_a_flag_of_the_user_is_never_dropped(tmp_path):
    flags = ["--iree-opt-data-tiling", "--iree-opt-level=O3"]
    assert isinstance(compiled_alone(ATTENTION, tmp_path, flags=flags), CompileError)
