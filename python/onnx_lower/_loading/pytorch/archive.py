"""Opens a `torch.export` archive as data.

`torch.export.load` trusts its file. It unpickles inputs, weights and constants, loads compiled
libraries, imports the modules that a pytree names, evaluates sizes and guards as Python, and
pastes names into the code of `forward`. So it gets a copy, which holds only what was checked here.
"""

import ast
import functools
import io
import json
import pickle
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import sympy  # type: ignore[import-untyped]
import torch
from torch.utils import _pytree as pytree
from torch.utils._sympy import functions as torch_functions

from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.pytorch.importer import refusing
from onnx_lower._loading.pytorch.operators import find_operator

_PROGRAM, _EXAMPLES = "models/model.json", "data/sample_inputs/model.pt"
_HEADERS = ("archive_format", "archive_version", "byteorder", ".data/version")
_PAYLOAD = re.compile(r"(weight|tensor)_\d+")
_QUOTABLE = re.compile(r"[^\"'\\\x00-\x1f]*")
_IDENTIFIERS = ("name", "as_name")
_ON_SIZES = re.compile(
    r"_operator\.(getitem|add|sub|mul|truediv|floordiv|mod|pow|neg|pos|eq|ne|lt|le|gt|ge"
    r"|and_|or_|lshift|rshift)|math\.(trunc|floor|ceil)|torch\._?sym_[a-z]+"
)
_CONTROL_FLOW = re.compile(
    r"torch\.ops\.higher_order\.(cond|while_loop|map_impl|scan|wrap_with_(set_grad_enabled|autocast))"
)
_SYMBOL = re.compile(r"[a-z]+\d+|true|false|oo|int_oo")
_NUMBER = re.compile(r"[-+0-9.e]+")
_ARITHMETIC = (
    *(ast.Expression, ast.BinOp, ast.UnaryOp, ast.Compare, ast.keyword, ast.Load),
    *(ast.operator, ast.unaryop, ast.cmpop),
)


class NeedsMore(InvalidModel):
    """The archive can't be loaded without running code that it names."""

    def __init__(self, member: str, what: str) -> None:
        super().__init__(f"only tensors and PyTorch's own ops are loaded, but {member} {what}")


def load_archive(path: Path) -> tuple[torch.export.ExportedProgram, list[Any]]:
    """The program, which takes and returns a flat tuple, and the leaves of its example inputs."""
    with path.open("rb") as file, refusing("PyTorch can't load it"):
        if not zipfile.is_zipfile(file):
            raise ValueError("not a whole archive of torch.export.save")
        return _load_copy(file)


def _load_copy(file: IO[bytes]) -> tuple[torch.export.ExportedProgram, list[Any]]:
    copy = io.BytesIO()
    with zipfile.ZipFile(file) as archive, zipfile.ZipFile(copy, "w") as checked:
        members = {name.partition("/")[2]: name for name in archive.namelist()}

        def read(member: str) -> bytes:
            if member not in members:
                raise ValueError(f"it lacks {member}; save it again with torch.export.save")
            return archive.read(members[member])

        program = _checked_program(json.loads(read(_PROGRAM)))
        examples = _unpickled(_EXAMPLES, data) if (data := read(_EXAMPLES)) else ()
        # Without examples, PyTorch doesn't write and run the code of guards.
        content = {_PROGRAM: json.dumps(program).encode(), _EXAMPLES: b""}
        for member in (*_HEADERS, *content):
            checked.writestr(
                f"model/{member}", content[member] if member in content else read(member)
            )
        for kind in ("weights", "constants"):
            config = json.loads(read(member := f"data/{kind}/model_{kind}_config.json"))
            checked.writestr(f"model/{member}", json.dumps(config))
            for payload in {*_payloads(member, config)}:
                checked.writestr(f"model/data/{kind}/{payload}", read(f"data/{kind}/{payload}"))
    copy.seek(0)
    return torch.export.load(copy), pytree.tree_leaves(examples)


def _unpickled(member: str, data: bytes) -> Any:
    try:
        return torch.load(io.BytesIO(data), weights_only=True)
    except pickle.UnpicklingError as error:
        needed = re.search(r"GLOBAL (\S+)", str(error))
        raise NeedsMore(member, f"needs {needed[1] if needed else 'more than those'}") from error


def _payloads(member: str, config: dict[str, Any]) -> Iterator[str]:
    """The files of raw numbers."""
    _check_texts(member, config)
    for name, payload in config["config"].items():
        if payload["use_pickle"] or not _PAYLOAD.fullmatch(payload["path_name"]):
            raise NeedsMore(member, f"has {name!r} as a pickled object")
        yield payload["path_name"]


def _checked_program(program: dict[str, Any]) -> dict[str, Any]:
    module = program["graph_module"]
    signature = module["module_call_graph"][0]["signature"]
    module |= {"metadata": {}, "treespec_namedtuple_fields": {}, "module_call_graph": []}
    program["guards_code"] = []
    _check_texts(_PROGRAM, program)

    inputs, outputs = (
        (0,) * _leaves(json.loads(signature[each])[1]) for each in ("in_spec", "out_spec")
    )
    flat = {
        "inputs": [],
        "outputs": [],
        "in_spec": pytree.treespec_dumps(pytree.tree_structure((inputs, {}))),
        "out_spec": pytree.treespec_dumps(pytree.tree_structure(outputs)),
    }
    module["module_call_graph"] = [{"fqn": "", "signature": flat}]
    return program


def _leaves(tree: dict[str, Any]) -> int:
    return 1 if tree["type"] is None else sum(map(_leaves, tree["children_spec"]))


def _check_texts(member: str, value: Any, key: str = "") -> None:
    """Every string of a JSON document, by what its key makes of it. Drops nodes' metadata."""
    if isinstance(value, list):
        for each in value:
            _check_texts(member, each, key)
    elif isinstance(value, dict):
        for inner, each in value.items():
            _check_texts(member, inner)
            if inner == "metadata" and key == "nodes":
                value[inner] = {}
            else:
                _check_texts(member, each, inner)
    elif isinstance(value, str) and (fault := _fault(key, value)):
        raise NeedsMore(member, f"{fault} {value[:100]!r}")


def _fault(key: str, text: str) -> str | None:
    if key in ("target", "as_operator"):
        return None if _is_harmless(text) else "calls"
    if key == "expr_str":
        return None if _is_arithmetic(ast.parse(text, mode="eval")) else "has the size"
    if key in _IDENTIFIERS:
        return None if not text or text.isidentifier() else "has the name"
    is_operand = key in ("as_string", "as_strings")  # These are quoted properly.
    return None if is_operand or _QUOTABLE.fullmatch(text) else "has the name"


@functools.cache
def _is_harmless(target: str) -> bool:
    if _ON_SIZES.fullmatch(target) or _CONTROL_FLOW.fullmatch(target):
        return True
    return target.startswith("torch.ops.") and bool(find_operator(target[len("torch.ops.") :]))


def _is_arithmetic(node: ast.AST) -> bool:
    """SymPy evaluates a string wherever it expects a number, so only two classes may get one."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Call(ast.Name("Symbol" | "Float" as name), [ast.Constant(str(text))], keywords):
            form = _SYMBOL if name == "Symbol" else _NUMBER
            return bool(form.fullmatch(text)) and all(map(_is_arithmetic, keywords))
        case ast.Call(ast.Name(name)):
            found = getattr(torch_functions, name, None) or getattr(sympy, name, None)
            is_expression = isinstance(found, type) and issubclass(found, sympy.Basic)
            return is_expression and all(map(_is_arithmetic, children[1:]))
        case ast.Name(name):
            return bool(_SYMBOL.fullmatch(name))
        case ast.Constant(value):
            return isinstance(value, int | float)
    return isinstance(node, _ARITHMETIC) and all(map(_is_arithmetic, children))
