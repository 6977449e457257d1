"""Emulated ARM and software Vulkan, as scripts/install-devices sets them up."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from checking import ON_VULKAN
from onnx_lower.executors.iree import vector_bits_for
from onnx_lower.executors.iree.vulkan import local_vulkan_target

ARM_LIBRARIES = Path("/usr/aarch64-linux-gnu")
ARM_RUNTIME = Path(sys.prefix, "aarch64/iree/_runtime_libs/iree-run-module")
ARM_FLAGS = [
    "--iree-llvmcpu-target-triple=aarch64-linux-gnu",
    "--iree-llvmcpu-target-cpu=cortex-a76",
]


def require(is_there, what):
    if not is_there:
        stop = pytest.fail if os.environ.get("ONNX_LOWER_REQUIRE_DEVICES") else pytest.skip
        stop(f"needs {what}: run scripts/install-devices")


@pytest.fixture(scope="session")
def arm():
    """The arguments of `compile_batch` for an emulated Cortex-A76."""
    require(shutil.which("qemu-aarch64"), "qemu-aarch64")
    require((ARM_LIBRARIES / "lib/libstdc++.so.6").exists(), f"ARM libraries in {ARM_LIBRARIES}")
    require(ARM_RUNTIME.exists(), ARM_RUNTIME)
    return {
        "target": "iree-cpu",
        "flags": ARM_FLAGS,
        "vector_bits": vector_bits_for(ARM_FLAGS),
        "runner": ["qemu-aarch64", "-L", str(ARM_LIBRARIES), str(ARM_RUNTIME)],
    }


@pytest.fixture(scope="session")
def vulkan():
    """The arguments of `compile_batch` for lavapipe."""
    require(local_vulkan_target() == "llvmpipe", "lavapipe as the first Vulkan device")
    return {"target": "linalg", **ON_VULKAN}
