"""A layer that repeats an earlier one gets, unsearched, the group that a search would find."""

import pytest
from graphs import imported
from torch_mlir import ir
from torch_mlir.dialects import torch

import onnx_lower
from onnx_lower_patterns.driver.repeats import Repeats

LAYERS, ODD = 7, 4
NORM = """a# = Sin(x#)  p# = Pow(a#, two)  m# = ReduceMean(p#, last)  e# = Add(m#, eps)
    r# = Sqrt(e#)  n# = Div(a#, r#)  s# = Mul(n#, g#)  t# = Add(s#, b#)  x+ = Cos(t#)"""
CHANGES = {
    "nothing": ("", ""),
    "a constant": ("eps", "two"),
    "the exponent": ("two", "eps"),
    "the axis": ("last", "first"),
    "an operator": ("Add(s#", "Sub(s#"),
    "the operands' order": ("Div(a#, r#)", "Div(r#, a#)"),
    "one weight twice": ("b#", "g#"),
    "a result that is used again": ("x+ = Cos(t#)", "c# = Cos(t#)  x+ = Add(c#, n#)"),
    "a use that comes early": ("s# = Mul", "unused = Cos(n#)  s# = Mul"),
}


def numbered(layer, number):
    return layer.replace("#", str(number)).replace("x+", f"x{number + 1}")


def onnx_layers(old, new):
    layers = [NORM.replace(old, new) if number == ODD else NORM for number in range(LAYERS)]
    weights = "".join(f", float[8] g{number}, float[8] b{number}" for number in range(LAYERS))
    return imported(
        f"(float[8,8] x0{weights}) => (float[8,8] x{LAYERS})",
        " ".join(numbered(layer, number) for number, layer in enumerate(layers)),
        "float two = {2}, float eps = {0.5}, int64[1] last = {1}, int64[1] first = {0}",
    )


def aten_layers():
    """A large constant of one value becomes a number, here another in each layer."""
    layer = """%w# = torch.vtensor.literal(dense<1.#> : tensor<80xf32>) : !W
        %a# = torch.aten.sin %x# : !T -> !T
        %p# = torch.aten.pow.Tensor_Scalar %a#, %two : !T, !torch.int -> !T
        %m# = torch.aten.mean.dim %p#, %axes, %true, %none
            : !T, !torch.list<int>, !torch.bool, !torch.none -> !M
        %n# = torch.aten.div.Tensor %a#, %m# : !T, !M -> !T
        %x+ = torch.aten.mul.Tensor %n#, %w# : !T, !W -> !T"""
    context = ir.Context()
    torch.register_dialect(context)
    text = f"""!T = !torch.vtensor<[4,80],f32>  !M = !torch.vtensor<[4,1],f32>
        !W = !torch.vtensor<[80],f32>
        func.func @main(%x0: !T) -> !T {{
        %one = torch.constant.int 1  %two = torch.constant.int 2
        %true = torch.constant.bool true  %none = torch.constant.none
        %axes = torch.prim.ListConstruct %one : (!torch.int) -> !torch.list<int>
        {" ".join(numbered(layer, number) for number in range(LAYERS))}
        return %x{LAYERS} : !T }}"""
    return ir.Module.parse(text, context)


def lowered(module):
    report = onnx_lower.lower(module, "iree-cpu")
    reasons = [[(x.name, x.reason) for x in node.unfused] for node in report.lowered]
    return str(module), reasons


def repeats_in(build, monkeypatch):
    """How many groups were not searched for. The IR must be that of searching for each."""
    find, found = Repeats.find, []
    monkeypatch.setattr(Repeats, "find", lambda *given: found.append(find(*given)) or found[-1])
    quick = lowered(build())
    monkeypatch.setattr(Repeats, "find", lambda *given: None)
    assert quick == lowered(build())
    return sum(each is not None for each in found)


@pytest.mark.parametrize("name", CHANGES)
def test_a_layer_that_differs_gets_a_group_of_its_own(name, monkeypatch):
    assert repeats_in(lambda: onnx_layers(*CHANGES[name]), monkeypatch) >= 2


def test_no_layer_gets_the_weights_of_another(monkeypatch):
    assert repeats_in(aten_layers, monkeypatch) == 0
