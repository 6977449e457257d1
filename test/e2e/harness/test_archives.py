"""A .pt2 file is data: nothing in it runs, and one that needs more is refused by name."""

import collections
import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

from onnx_lower._loading import InvalidModel

torch = pytest.importorskip("torch")
exported = pytest.importorskip("onnx_lower.e2e._cases.exported")

PROGRAM, EXAMPLES = "models/model.json", "data/sample_inputs/model.pt"
WEIGHTS, CONSTANTS = (f"data/{x}/model_{x}_config.json" for x in ("weights", "constants"))
TRACE = "open('trace', 'w').close()"
"""Leaves a file in the test's folder, if it is ever evaluated."""
X = torch.arange(24.0).reshape(2, 2, 6)


class LeavesTrace:
    def __reduce__(self):
        return eval, (TRACE,)


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.ModuleDict({"a-b": torch.nn.Linear(3, 2)})
        self.offset = torch.ones(1)

    def forward(self, x, *, more):
        pooled = torch.nn.functional.avg_pool1d(x, 2).reshape(x.shape[0] * 2, 3)
        return collections.OrderedDict(y=self.layers["a-b"](pooled) + self.offset, z=[-more["w"]])


@pytest.fixture(scope="module")
def net():
    return Net()


@pytest.fixture(scope="module")
def original(net):
    dynamic = {"x": {0: torch.export.Dim.DYNAMIC}, "more": {"w": None}}
    program = torch.export.export(net, (X,), {"more": {"w": X[0].clone()}}, dynamic_shapes=dynamic)
    torch.export.save(program, file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def pickled():
    torch.save((LeavesTrace(),), file := io.BytesIO())
    return file.getvalue()


def outputs(members):
    with zipfile.ZipFile("net.pt2", "w") as archive:
        for name, data in members.items():
            archive.writestr(f"net/{name}", data)
    try:
        program = exported.Exported(Path("net.pt2"))
        return program.run(program.examples())
    finally:
        assert not Path("trace").exists()


def edited(members, member, old, new):
    old, new = (json.dumps(x)[1:-1].encode() if isinstance(x, str) else x for x in (old, new))
    assert old in members[member]
    return members | {member: members[member].replace(old, new)}


def test_keywords_and_nested_results_are_flattened(original, net):
    expected = net(X, more={"w": X[0]})
    y, z = outputs(original)
    np.testing.assert_array_equal(y, expected["y"].detach())
    np.testing.assert_array_equal(z, expected["z"][0])
    assert "torch.aten.avg_pool1d" in exported.Exported(Path("net.pt2")).text(print)


@pytest.mark.parametrize(
    ("member", "old", "new", "message"),
    [
        (
            WEIGHTS,
            b'"use_pickle": false',
            b'"use_pickle": true',
            "'layers.a-b.weight' as a pickled",
        ),
        (CONSTANTS, b'"use_pickle": false', b'"use_pickle": true', "'offset' as a pickled"),
        (CONSTANTS, "tensor_0", "opaque_obj_0", "'offset' as a pickled"),
        (PROGRAM, "Integer(2)", f"({TRACE} or 2)", "has the size"),
        (PROGRAM, "Integer(2)", f'Max("{TRACE} or 2", 1)', "has the size"),
        (PROGRAM, "torch.ops.aten.neg.default", "torch.load", "calls 'torch.load'"),
        (PROGRAM, "aten.neg.default", "aten.from_file.default", "calls 'torch.ops.aten.from_file"),
        (PROGRAM, "aten.neg.default", "aten.neg.__class__", "calls 'torch.ops.aten.neg.__class__'"),
        (PROGRAM, "more_w", f"w = {TRACE}", "has the name"),
        (PROGRAM, "a-b.bias", f'a" + {TRACE} + ".bias', "has the name"),
    ],
)
def test_text_that_would_run_is_refused(original, member, old, new, message):
    with pytest.raises(InvalidModel, match=f"only tensors .* but {member} .*{message}"):
        outputs(edited(original, member, old, new))


def test_pickled_inputs_are_refused(original):
    with pytest.raises(InvalidModel, match=f"{EXAMPLES} needs eval"):
        outputs(original | {EXAMPLES: pickled()})


def test_what_the_harness_does_not_need_is_never_loaded(original):
    members = edited(original, PROGRAM, b'"guards_code": [', f'"guards_code": ["{TRACE}"'.encode())
    members = edited(members, PROGRAM, "collections.OrderedDict", "collections.defaultdict")
    unused = ("data/weights/model.pt", "data/constants/model.pt", "data/aotinductor/model/a.so")
    members |= dict.fromkeys((*unused, "models/other.json"), pickled())
    np.testing.assert_equal(outputs(members), outputs(original))
