"""Imports run one way through the patterns, and the targets know no operator."""

import ast
import importlib.util
import re
from pathlib import Path

import pytest

import onnx_lower
from onnx_lower_patterns.frontends.onnx.neighbours import NEIGHBOURS

PACKAGE = "onnx_lower_patterns"
ROOT = Path(__file__).parents[3] / "patterns" / PACKAGE
FILES = sorted(ROOT.rglob("*.py"))
EMITTERS = [path for path in FILES if path.relative_to(ROOT).parts[0] in ("targets", "kernels")]

_PLANS = {"options", "ir", "numerics", "window", "plans"}
_BUILTIN = {*_PLANS, "schedules", "targets.builtin"}
MAY_IMPORT = {
    "": set(),
    "options": set(),
    "collecting": set(),
    "ir": {"options"},
    "numerics": {"ir"},
    "window": {"ir", "numerics"},
    "plans": _PLANS,
    "kit": {*_PLANS, "frontends.onnx"},
    "frontends": _PLANS,
    "frontends.onnx": {*_PLANS, "kit", "analysis", "fusion", "frontends"},
    "frontends.aten": {*_PLANS, "analysis", "fusion", "frontends"},
    "analysis": _PLANS,
    "fusion": {*_PLANS, "analysis"},
    "targets.builtin": _PLANS,
    "schedules": _PLANS,
    "targets.aten": _PLANS,
    "targets.torch": {*_PLANS, "schedules", "targets.aten"},
    "targets.linalg": _BUILTIN,
    "kernels": _BUILTIN,
    "targets.iree": {*_BUILTIN, "kernels"},
    "targets.vector": {*_BUILTIN, "kernels"},
    "targets": {
        *_BUILTIN,
        "kernels",
        *(f"targets.{x}" for x in ("torch", "linalg", "iree", "vector")),
    },
    "workarounds": {*_BUILTIN, "analysis", "fusion", "targets.aten"},
    "driver": {*_BUILTIN, "collecting", "analysis", "fusion", "workarounds", "targets"},
}


def layer(module):
    name = f"{module}.".removeprefix(f"{PACKAGE}.")
    return max((each for each in MAY_IMPORT if name.startswith(f"{each}.")), key=len, default=name)


def module_of(path):
    return ".".join((PACKAGE, *path.relative_to(ROOT).with_suffix("").parts))


def imports(path):
    package = module_of(path).rpartition(".")[0]
    for each in ast.walk(ast.parse(path.read_text())):
        if isinstance(each, ast.Import):
            yield from (alias.name for alias in each.names)
        elif isinstance(each, ast.ImportFrom):
            base = importlib.util.resolve_name("." * each.level + (each.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in each.names)


def test_imports_run_one_way():
    wrong = []
    for path in FILES:
        own = layer(module_of(path).removesuffix(".__init__"))
        ours = [name for name in imports(path) if name.startswith("onnx_lower")]
        wrong += [(path.name, x) for x in ours if layer(x) not in {own, *MAY_IMPORT[own]}]
    assert wrong == []


def test_one_file_imports_mlir_and_none_imports_onnx():
    heavy = {"torch_mlir", "iree", "onnx", "torch", "importlib"}
    found = [path for path in FILES if heavy & {name.split(".")[0] for name in imports(path)}]
    assert found == [ROOT / "ir/bindings.py"]


@pytest.mark.parametrize("path", EMITTERS, ids=module_of)
def test_no_target_names_an_operator(path):
    text = path.read_text()
    assert re.findall(rf"\b(?:{'|'.join(onnx_lower.OPERATORS)}|NCHW|NHWC)\b", text) == []
    # A reducer may share a name with an operator, as Max does, so these count only as strings.
    nodes = list(ast.walk(ast.parse(text)))
    assert not {x.value for x in nodes if isinstance(x, ast.Constant)} & NEIGHBOURS.kinds.keys()
    assert "operator" not in {x.attr for x in nodes if isinstance(x, ast.Attribute)}


@pytest.mark.parametrize("folder", ["plans", "schedules", "analysis", "fusion", "window"])
def test_plans_and_fusions_name_no_operator(folder):
    names = {*onnx_lower.OPERATORS, *NEIGHBOURS.kinds}
    for path in (ROOT / folder).rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text()))
        assert not {x.value for x in nodes if isinstance(x, ast.Constant)} & names, path
