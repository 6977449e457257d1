"""Compile with IREE and run the result. Running needs only iree.runtime and NumPy."""

import functools
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from iree import runtime
from numpy.typing import DTypeLike, NDArray

_KERNEL_STACK_BYTES = 2**18
COMMON_FLAGS = (
    "--iree-input-type=onnx",
    "--iree-input-demote-f64-to-f32=false",
    # Every optimization level above O0 would drop the run-time checks of the patterns.
    "--iree-opt-strip-assertions=false",
)
DEFAULT_FLAGS = {
    "cpu": (
        *COMMON_FLAGS,
        "--iree-hal-target-device=local",
        "--iree-hal-local-target-device-backends=llvm-cpu",
        "--iree-llvmcpu-target-cpu=host",
        "--iree-opt-level=O3",
        "--iree-opt-data-tiling",
        "--iree-global-opt-use-im2col-for-convs=true",
        # From O2 on, a LayerNorm of dynamic size needs more than the default of 32 KiB.
        f"--iree-llvmcpu-stack-allocation-limit={_KERNEL_STACK_BYTES}",
    ),
    "cuda": (*COMMON_FLAGS, "--iree-hal-target-device=cuda"),
    "vulkan": (*COMMON_FLAGS, "--iree-hal-target-device=vulkan"),
}
DEVICES = tuple(DEFAULT_FLAGS)


class CompileError(Exception):
    """iree-compile failed. The message holds its diagnostics."""


class RunError(Exception):
    """The runtime could not open the device, load the module or finish the call."""


def compiler_flags(device: str = "cpu", flags: Sequence[str] = ()) -> list[str]:
    """The device's default flags, less those that `flags` sets again, and then `flags`."""
    overridden = {flag.partition("=")[0] for flag in flags}
    kept = [flag for flag in DEFAULT_FLAGS[device] if flag.partition("=")[0] not in overridden]
    return [*kept, *flags]


def compile_module(bytecode: bytes, *, device: str = "cpu", flags: Sequence[str] = ()) -> bytes:
    """Compile MLIR to a VM module. The device need not be present."""
    return _iree_compile(["-", *compiler_flags(device, flags)], bytecode)


def compile_file(
    source: Path, vmfb: Path, *, device: str = "cpu", flags: Sequence[str] = ()
) -> None:
    """Like `compile_module`, without holding either module in this process's memory."""
    _iree_compile([str(source), "-o", str(vmfb), *compiler_flags(device, flags)], b"")


def _iree_compile(arguments: Sequence[str], stdin: bytes) -> bytes:
    from iree.compiler.tools.binaries import find_tool

    # An op printed with its diagnostic can carry megabytes of weights.
    command = [find_tool("iree-compile"), "--mlir-print-op-on-diagnostic=false", *arguments]
    process = subprocess.run(command, input=stdin, capture_output=True, check=False)
    diagnostics = process.stderr.decode(errors="replace").strip()
    if process.returncode < 0:
        raise CompileError(f"iree-compile died of signal {-process.returncode}\n{diagnostics}")
    if process.returncode > 0:
        raise CompileError(diagnostics)
    return process.stdout


def driver_name(device: str, threads: int = 1) -> str:
    """IREE's name for the driver that runs `device`'s modules."""
    if device != "cpu":
        return device
    return "local-sync" if threads == 1 else "local-task"


@functools.cache
def _open_device(device: str, threads: int, reuse_buffers: bool) -> tuple[Any, Any]:
    """A driver and its device, kept for good: freeing them before their buffers crashes."""
    # A driver reads these process-wide flags once, when it is created.
    runtime.flags.parse_flags(
        f"--task_topology_group_count={threads}",
        f"--task_worker_stack_size={4 * _KERNEL_STACK_BYTES}",
    )
    driver = runtime._binding.create_hal_driver(driver_name(device, threads))
    return driver, driver.create_default_device(allocators=["caching"] * reuse_buffers)


class Program:
    """A compiled module, loaded on a device. A path is mapped into memory, not read."""

    def __init__(
        self,
        vmfb: bytes | Path,
        *,
        device: str = "cpu",
        threads: int = 1,
        reuse_buffers: bool = False,
    ) -> None:
        """Without `reuse_buffers`, IREE allocates and zeroes each result in every call."""
        try:
            _, self.device = _open_device(device, threads, reuse_buffers)
            instance = runtime.VmInstance()
            if isinstance(vmfb, Path):
                self.module = runtime.VmModule.mmap(instance, str(vmfb))
            else:
                self.module = runtime.VmModule.copy_buffer(instance, vmfb)
            hal = runtime.create_hal_module(instance, self.device)
            self.context = runtime.VmContext(instance, modules=[hal, self.module])
        except (RuntimeError, ValueError, IndexError) as error:
            raise RunError(str(error)) from error

    def run(
        self,
        function: str,
        inputs: Sequence[NDArray[Any]],
        result_types: Sequence[DTypeLike] | None = None,
    ) -> list[NDArray[Any]]:
        """Call `function` and copy its results to the host.

        IREE's integers have no sign, so they come back signed. Pass the declared `result_types`
        to get the unsigned ones as unsigned. No other type or width is ever converted.
        """
        callee = self.module.lookup_function(function)
        if callee is None:
            raise RunError(f"the module has no function {function!r}")
        try:
            results = runtime.VmVariantList(1)
            self.context.invoke(callee, self.upload(inputs), results)
            arrays = [
                self._download(results.get_as_object(index, runtime.HalBufferView))
                for index in range(len(results))
            ]
        except (RuntimeError, ValueError, IndexError) as error:
            raise RunError(str(error)) from error
        if result_types is None:
            return arrays
        return [_with_sign(*pair) for pair in zip(arrays, result_types, strict=True)]

    def upload(self, inputs: Sequence[NDArray[Any]]) -> Any:
        """Copy `inputs` to the device, as the argument list of `context.invoke`."""
        arguments = runtime.VmVariantList(len(inputs))
        for array in inputs:
            arguments.push_ref(runtime.asdevicearray(self.device, array)._buffer_view)
        return arguments

    def _download(self, view: Any) -> NDArray[Any]:
        if view.byte_length == 0:
            return np.empty(view.shape, runtime.HalElementType.map_to_dtype(view.element_type))
        # The copy outlives the device's buffer.
        return np.array(runtime.DeviceArray(self.device, view).to_host())


def _with_sign(array: NDArray[Any], declared: DTypeLike) -> NDArray[Any]:
    dtype = np.dtype(declared)
    lost_sign = (array.dtype.kind, dtype.kind) == ("i", "u") and array.itemsize == dtype.itemsize
    return array.view(dtype) if lost_sign else array
