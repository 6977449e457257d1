"""What the kernels assume of the processor."""

import functools

import numpy as np

from ..meaning.geometry import Size, clamp
from ..options import Options

_WORKGROUP_BYTES = 128 * 1024
_MAX_WORKGROUPS = 256


def vector_bits(options: Options) -> int:
    """The vector width to plan for. A kernel is right on any processor, and fastest on that one."""
    return options.vector_bits or _host_vector_bits()


def workgroups_for(bytes_moved: Size) -> Size:
    return clamp(bytes_moved // _WORKGROUP_BYTES, 1, _MAX_WORKGROUPS)


@functools.cache
def _host_vector_bits() -> int:
    simd = np.show_config(mode="dicts")["SIMD Extensions"]
    levels = {*simd.get("baseline", ()), *simd.get("found", ())}
    return 512 if "X86_V4" in levels else 256 if "X86_V3" in levels else 128
