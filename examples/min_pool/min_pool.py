"""MinPool of the domain `example`: like MaxPool, but the smallest element of each window."""

from onnx_lower import kit


class Min(kit.Reducer):
    idempotent = True  # An element may be merged twice, so partial windows may overlap.

    @property
    def identity(self):
        return (self.compute.highest,)

    def merge(self, a, b):
        return (a[0].minimum(b[0]),)


def read(node):
    x = kit.read_input(node, 0)
    return kit.reduce_windows(x, kit.pool_windows(node), Min(x.element))


TYPES = (*kit.FLOATS, kit.Element.INT8, kit.Element.UINT8)
ATTRIBUTES = ("auto_pad", "ceil_mode", "dilations", "kernel_shape", "pads", "strides")
MIN_POOL = kit.Operator("example.MinPool", (kit.Schema(1, (TYPES,), ATTRIBUTES),), read)
PATTERNS = {MIN_POOL.name: MIN_POOL}
