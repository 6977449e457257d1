"""Neighbours beside which IREE has failed to compile our ops, with fusion and without."""

import pytest
from fused_graphs import Fused, compile_all


def _after_sliced_line(body, group):
    return Fused(
        f"""(float[1,1,9] x) => (y)
        <int64[1] start = {{1}}, int64[1] end = {{9}}, int64[1] two = {{2}}> {{
            line = Abs(x)
            a = Slice(line, start, end, two, two)
            {body}
        }}""",
        [group],
    )


GRAPHS = {
    "a Cast before a dynamic average": Fused(
        """(uint8[1,3,W] x) => (y) {
            a = Cast<to=1>(x)
            y = AveragePool<kernel_shape=[2], strides=[2]>(a)
        }""",
        ["AveragePool Cast"],
    ),
    "a Cast before a wide dilated max": Fused(
        """(float16[1,2,H,W] x) => (y) {
            a = Cast<to=1>(x)
            y = MaxPool<kernel_shape=[3, 35], dilations=[1, 2], pads=[1, 34, 1, 34]>(a)
        }""",
        ["MaxPool Cast"],
    ),
    "a Cast before a large global average": Fused(
        """(uint8[1,3,224,224] x) => (y) {
            a = Cast<to=1>(x)
            y = GlobalAveragePool(a)
        }""",
        ["GlobalAveragePool Cast"],
    ),
    "DequantizeLinear before a dynamic max": Fused(
        """(uint8[1,3,W] x, float s) => (y) <uint8 z = {3}> {
            a = DequantizeLinear(x, s, z)
            y = MaxPool<kernel_shape=[3], strides=[2], pads=[1, 1]>(a)
        }""",
        ["MaxPool DequantizeLinear"],
    ),
    "Indices before a Transpose and a Concat": Fused(
        """(float[1,8,16,16] x) => (y, j, k) {
            y, i = MaxPool<kernel_shape=[2, 2], strides=[2, 2]>(x)
            j = Transpose<perm=[0, 2, 3, 1]>(i)
            k = Concat<axis=1>(i, i)
        }""",
        ["MaxPool"],
    ),
    "TensorFlow's MaxPoolWithArgmax": Fused(
        """(float[N,5,7,3] x) => (y, i) <int64 plane = {35}, int64 channels = {3}> {
            a = Transpose<perm=[0, 3, 1, 2]>(x)
            v, flat = MaxPool<kernel_shape=[2, 2], strides=[2, 2], auto_pad="SAME_UPPER">(a)
            y = Transpose<perm=[0, 2, 3, 1]>(v)
            position = Mod(flat, plane)
            planes = Div(flat, plane)
            channel = Mod(planes, channels)
            scaled = Mul(position, channels)
            j = Add(scaled, channel)
            i = Transpose<perm=[0, 2, 3, 1]>(j)
        }""",
        ["MaxPool Transpose Transpose"],
    ),
    "x ** 0 before an edge Pad": Fused(
        """(float[2,8,4,2] x) => (y) <float e = {0}, int64[8] p = {0,0,0,2,0,0,1,1}> {
            a = Pow(x, e)
            y = Pad<mode="edge">(a, p)
        }""",
        ["Pow"],
    ),
    "a strided Slice before a Pow": Fused(
        """(float[N,8,W] x, float[8,3] e) => (y)
        <int64[1] start = {1}, int64[1] end = {6}, int64[1] two = {2}> {
            a = Slice(x, start, end, two, two)
            y = Pow(a, e)
        }""",
        ["Pow"],
    ),
    "a strided Slice of one axis before a Pow": _after_sliced_line("y = Pow(a, a)", "Pow"),
    "a strided Slice of one axis before a global pool": _after_sliced_line(
        "y = GlobalMaxPool(a)", "GlobalMaxPool"
    ),
    "a strided Slice of one axis before a Transpose and a pool": _after_sliced_line(
        "b = Transpose<perm=[1, 0, 2]>(a)  y = LpPool<kernel_shape=[2], strides=[2]>(b)",
        "LpPool Transpose",
    ),
    "a strided Slice of one axis before a MaxUnpool": _after_sliced_line(
        """at = Constant<value=int64[1,1,4] {0, 3, 4, 7}>()
        y = MaxUnpool<kernel_shape=[2], strides=[2]>(a, at)""",
        "MaxUnpool",
    ),
}


CHANGED_BY_FUSION = {name: graph for name, graph in GRAPHS.items() if " " in graph.groups[0]}


@pytest.fixture(scope="module")
def unfused():
    return compile_all(CHANGED_BY_FUSION, "linalg", fuse=False)


@pytest.mark.parametrize("name", GRAPHS)
def test_groups(name):
    assert GRAPHS[name].found_groups() == GRAPHS[name].groups


@pytest.mark.parametrize("name", GRAPHS)
def test_values(name, fused):
    GRAPHS[name].check(fused[name])


@pytest.mark.parametrize("name", CHANGED_BY_FUSION)
def test_values_without_fusion(name, unfused):
    assert all(" " not in group for group in GRAPHS[name].found_groups(fuse=False))
    GRAPHS[name].check(unfused[name])
