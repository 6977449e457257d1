"""Values inside a group that something else needs too."""

import pytest
from fused_graphs import Fused

GRAPHS = {
    "inner values are outputs too": Fused(
        """(float[1,9,11] x) => (y, a, b) {
            a = Transpose<perm=[0, 2, 1]>(x)
            r = Relu(a)
            b = AveragePool<kernel_shape=[2]>(r)
            y = Neg(b)
        }""",
        ["AveragePool Neg Relu"],
    ),
    "two pools share a producer": Fused(
        """(float[1,2,18] x) => (y, z) {
            a = Neg(x)
            y = MaxPool<kernel_shape=[2]>(a)
            z = AveragePool<kernel_shape=[2]>(a)
        }""",
        ["MaxPool", "AveragePool"],
    ),
    "two pools each repeat a widening producer, and one takes the sum": Fused(
        """(uint8[1,2,18] x) => (y) {
            a = Cast<to=1>(x)
            b = MaxPool<kernel_shape=[2]>(a)
            c = AveragePool<kernel_shape=[2]>(a)
            y = Add(b, c)
        }""",
        ["MaxPool Add Cast", "AveragePool Cast"],
    ),
    "a power that two pools read is computed once": Fused(
        """(float[1,5,1] x, int8[1,5,9] e) => (y, z) {
            a = Sign(e)
            b = Pow(x, a)
            y = MaxPool<kernel_shape=[2]>(b)
            z = GlobalMaxPool(b)
        }""",
        ["Pow Sign", "MaxPool", "GlobalMaxPool"],
    ),
    "a producer that the group repeats, and also reads": Fused(
        """(uint8[2,9,1] x) => (y) {
            a = Cast<to=1>(x)
            b = AveragePool<kernel_shape=[2], pads=[1, 1], count_include_pad=1>(a)
            y = Sub(b, a)
        }""",
        ["AveragePool Cast Sub"],
    ),
    "another op needs a result between the group's nodes": Fused(
        """(float[1,2,18] x) => (y) {
            a = MaxPool<kernel_shape=[2]>(x)
            b = Neg(a)
            c = Floor(b)
            y = Mul(b, c)
        }""",
        ["MaxPool Neg"],
    ),
    "a node between two pools goes to one of them": Fused(
        """(float[1,2,18] x) => (y) {
            a = MaxPool<kernel_shape=[2]>(x)
            b = Neg(a)
            y = MaxPool<kernel_shape=[2]>(b)
        }""",
        ["MaxPool Neg", "MaxPool"],
    ),
    "an If uses values from inside a group, and holds a group": Fused(
        """(float[1,2,18] x, bool flag) => (y, z) {
            a = Neg(x)
            b = MaxPool<kernel_shape=[2]>(a)
            c = Abs(b)
            z = If(flag) <
                then_branch = t () => (float[1,2,17] d) { d = Identity(b) },
                else_branch = e () => (float[1,2,17] f) {
                    g = MaxPool<kernel_shape=[2]>(a)
                    f = Sub(g, c)
                }
            >
            y = Relu(b)
        }""",
        ["MaxPool Abs", "MaxPool Sub"],
    ),
    "a Loop uses a value from inside a group, and holds a group": Fused(
        """(float[1,2,18] x) => (y, z) <int64 trips = {3}, bool always = {1}> {
            a = MaxPool<kernel_shape=[3], pads=[1, 1]>(x)
            y = Neg(a)
            z = Loop(trips, always, x) <
                body = b (int64 i, bool go, float[1,2,18] s) => (bool on, float[1,2,18] t) {
                    on = Identity(go)
                    c = Sub(s, a)
                    d = MaxPool<kernel_shape=[2], pads=[0, 1]>(c)
                    t = Abs(d)
                }
            >
        }""",
        ["MaxPool Neg", "MaxPool Abs Sub"],
    ),
}


@pytest.mark.parametrize("name", GRAPHS)
def test_groups(name):
    assert GRAPHS[name].found_groups() == GRAPHS[name].groups


@pytest.mark.parametrize("name", GRAPHS)
def test_values(name, fused):
    GRAPHS[name].check(fused[name])
