"""The flags that iree-compile gets for each device. docs/iree.md gives the reasons."""

from collections.abc import Sequence

from onnx_lower import IREE_FLAGS
from onnx_lower.executors.iree.vulkan import local_vulkan_target

KERNEL_STACK_BYTES = 2**18
SHARED_COMPILE_FLAGS = (
    "--mlir-disable-threading",
    "--iree-hal-memoization=false",
    "--iree-hal-indirect-command-buffers=false",
    "--iree-llvmcpu-debug-symbols=false",
)
"""They spare IREE a fifth of its time on many small functions, and change no dispatch."""

_CPU_FLAGS = ("--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu")
# From O2 on, a LayerNorm of dynamic size needs more than the default of 32 KiB.
_LARGER_STACK = f"--iree-llvmcpu-stack-allocation-limit={KERNEL_STACK_BYTES}"
_O3 = "--iree-opt-level=O3"
_CPU_SPEED_FLAGS = (_O3, "--iree-opt-data-tiling", "--iree-global-opt-use-im2col-for-convs=true")
_CPU_DESCRIPTION = {
    "iree-llvmcpu-target-cpu",
    "iree-llvmcpu-target-cpu-features",
    "iree-llvmcpu-target-triple",
}


def compiler_flags(
    device: str = "cpu", flags: Sequence[str] = (), *, for_speed: bool = True, tuned: bool = True
) -> list[str]:
    """The device's default flags, less those that `flags` sets again, and then `flags`.

    The defaults compile for this machine's processor or Vulkan device, unless `flags` describe one.
    Unless `tuned`, they are what a user would pass: `IREE_FLAGS`, the device, and O3.
    """
    given = {flag_name(flag) for flag in flags}
    defaults = [*IREE_FLAGS]
    if device == "cpu":
        defaults += [*_CPU_FLAGS, _LARGER_STACK if tuned else _O3]
        if not given & _CPU_DESCRIPTION:
            defaults.append("--iree-llvmcpu-target-cpu=host")
        if for_speed and tuned:
            defaults += _CPU_SPEED_FLAGS
    else:
        defaults.append(f"--iree-hal-target-device={device}")
    if device == "vulkan" and "iree-vulkan-target" not in given:
        defaults.append(f"--iree-vulkan-target={local_vulkan_target()}")
    return with_defaults(defaults, flags)


def with_defaults(defaults: Sequence[str], flags: Sequence[str]) -> list[str]:
    given = {flag_name(flag) for flag in flags}
    return [*(flag for flag in defaults if flag_name(flag) not in given), *flags]


def flag_name(flag: str) -> str:
    return flag.lstrip("-").partition("=")[0]
