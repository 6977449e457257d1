"""Run a compiled module in this process."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from iree import runtime
from numpy.typing import NDArray

from onnx_lower.executors import RunError
from onnx_lower.executors.iree.flags import KERNEL_STACK_BYTES

_BROADCAST_ADVICE = (
    "Two dynamic sizes differ where an operator broadcasts. If one of them is 1, the model is "
    "valid, but IREE broadcasts only a static 1: declare that size as 1 in the model."
)


def run_error(message: str) -> RunError:
    """The runtime's message, with advice where it is known to puzzle."""
    if "mismatched size for broadcast" in message:
        message += f"\n{_BROADCAST_ADVICE}"
    if "INCOMPATIBLE; " in message:
        message += "\nA module for another processor needs --runner or --compile-only."
    return RunError(message)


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
        f"--task_worker_stack_size={4 * KERNEL_STACK_BYTES}",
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
        # `to_host` lends NumPy's memory to the device, and Vulkan takes only whole pages.
        self._needs_staging = device == "vulkan"
        try:
            _, self.device = _open_device(device, threads, reuse_buffers)
            if reuse_buffers:
                # The cache evicts nothing: full of an earlier program's sizes, it takes no more.
                self.device.allocator.trim()
            instance = runtime.VmInstance()
            if isinstance(vmfb, Path):
                self.module = runtime.VmModule.mmap(instance, str(vmfb))
            else:
                self.module = runtime.VmModule.copy_buffer(instance, vmfb)
            hal = runtime.create_hal_module(instance, self.device)
            self.context = runtime.VmContext(instance, modules=[hal, self.module])
        except (RuntimeError, ValueError, IndexError) as error:
            raise run_error(str(error)) from error

    def run(self, function: str, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        """Call `function` and copy its results to the host. Integers come back signed."""
        callee = self.module.lookup_function(function)
        if callee is None:
            raise RunError(f"the module has no function {function!r}")
        try:
            results = runtime.VmVariantList(1)
            self.context.invoke(callee, self.upload(inputs), results)
            return [
                self._download(results.get_as_object(index, runtime.HalBufferView))
                for index in range(len(results))
            ]
        except (RuntimeError, ValueError, IndexError) as error:
            raise run_error(str(error)) from error

    def upload(self, inputs: Sequence[NDArray[Any]]) -> Any:
        """Copy `inputs` to the device, as the argument list of `context.invoke`."""
        arguments = runtime.VmVariantList(len(inputs))
        for array in inputs:
            arguments.push_ref(runtime.asdevicearray(self.device, array)._buffer_view)
        return arguments

    def _download(self, view: Any) -> NDArray[Any]:
        dtype = runtime.HalElementType.map_to_dtype(view.element_type)
        if view.byte_length == 0:
            return np.empty(view.shape, dtype)
        # Each copy outlives the device's buffer.
        if not self._needs_staging:
            return np.array(runtime.DeviceArray(self.device, view).to_host())
        staging = self.device.allocator.allocate_buffer(
            memory_type=runtime.MemoryType.HOST_LOCAL | runtime.MemoryType.DEVICE_VISIBLE,
            allowed_usage=runtime.BufferUsage.TRANSFER_TARGET | runtime.BufferUsage.MAPPING_SCOPED,
            allocation_size=view.get_buffer().byte_length(),
        )
        copied = self.device.create_semaphore(0)
        self.device.queue_copy(view.get_buffer(), staging, [], [(copied, 1)])
        runtime.HalFence.create_at(copied, 1).wait()
        return np.array(staging.map().asarray(view.shape, dtype))
