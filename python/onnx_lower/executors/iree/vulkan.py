"""Which of IREE's Vulkan targets fits the device on this machine."""

import functools
import re

from iree import runtime

BASELINE = "vp_android_baseline_2022"
"""Runs on any device, since it uses neither subgroups nor 64-bit types."""

# A target fixes the size of a subgroup, so one that is merely like the device gives wrong sums.
# Each GPU gets the oldest target of its family, whose features all later ones have.
_TARGETS = {
    r"llvmpipe .*\b256 bits": "llvmpipe",
    r"NVIDIA": "pascal",
    r"RADV NAVI|Radeon RX [5-9]\d{3}": "rdna1",
}


def vulkan_target(device_name: str) -> str:
    fitting = (target for pattern, target in _TARGETS.items() if re.search(pattern, device_name))
    return next(fitting, BASELINE)


@functools.cache
def local_vulkan_device() -> str | None:
    """The name of the device that `Program` opens, if this machine has one."""
    try:
        devices = runtime.get_driver("vulkan").query_available_devices()
    except (RuntimeError, ValueError):  # There is no Vulkan loader, or it finds no driver.
        return None
    return devices[0]["name"] if devices else None


def local_vulkan_target() -> str:
    return vulkan_target(local_vulkan_device() or "")
