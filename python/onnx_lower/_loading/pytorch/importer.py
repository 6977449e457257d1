"""torch-mlir's FX importer, with its gaps closed."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch.export.graph_signature import ConstantArgument, InputKind, InputSpec, OutputKind
from torch_mlir import ir
from torch_mlir.dialects.torch import register_dialect
from torch_mlir.extras import fx_importer

import onnx_lower
from onnx_lower._loading import checking
from onnx_lower._loading.errors import InvalidModel, Note


def import_program(
    program: torch.export.ExportedProgram, context: ir.Context | None, note: Note
) -> ir.Module:
    """A module whose `main` takes the program's inputs and gives its results, each in a flat list.

    Inputs and ops have their names as locations. `program` stays as it is.
    """
    context = context or ir.Context()
    register_dialect(context)
    names = _input_names(program)  # Decomposing may change them.
    with refusing("torch-mlir can't import it"):
        program = program.run_decompositions(onnx_lower.decompositions())
        for changed in _drop_side_effects(program):
            name = names[_input_names(program).index(changed)]
            note(f"the program changes its input {name!r} in place, but `main` doesn't")
        _freeze(program)
        importer = fx_importer.FxImporter(context=context)
        importer._cc = _Naming(context)
        main = importer.import_graph_module(program.graph_module)
        for argument, name in zip(main.regions[0].blocks[0].arguments, names, strict=True):
            argument.set_location(ir.Location.name(name, context=context))
        importer.module.operation.verify()
    return importer.module


@contextmanager
def refusing(what: str) -> Iterator[None]:
    """Turns what PyTorch raises into an `InvalidModel` that begins with `what`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (MemoryError, InvalidModel):
        raise
    except Exception as error:  # PyTorch's have no base class of their own.
        raise InvalidModel(f"{what}: {checking.one_line(error)[:400]}") from error


def _drop_side_effects(program: torch.export.ExportedProgram) -> list[str]:
    """PyTorch lists the new values of inputs among the results. Gives those inputs."""
    output, results, changed = program.graph.output_node(), [], []
    for spec, value in zip(program.graph_signature.output_specs, output.args[0], strict=True):
        if spec.kind == OutputKind.USER_INPUT_MUTATION:
            changed.append(spec.target)
        elif spec.kind != OutputKind.USER_OUTPUT:
            raise InvalidModel(f"it changes {spec.target!r} as it runs; export it in eval mode")
        elif not isinstance(spec.arg, ConstantArgument):
            results.append(value)
    output.args = (tuple(results),)
    return changed


def _input_names(program: torch.export.ExportedProgram) -> list[str]:
    return [spec.arg.name for spec in filter(_is_argument, program.graph_signature.input_specs)]


def _is_argument(spec: InputSpec) -> bool:
    return spec.kind == InputKind.USER_INPUT and not isinstance(spec.arg, ConstantArgument)


def _freeze(program: torch.export.ExportedProgram) -> None:
    """Weights become literals, and so do the arguments that the export has specialized for."""
    graph, stored = program.graph, {**program.state_dict, **program.constants}
    inputs = graph.find_nodes(op="placeholder")
    for spec, node in zip(program.graph_signature.input_specs, inputs, strict=True):
        if not _is_argument(spec):
            node.replace_all_uses_with(stored[spec.target] if spec.target else spec.arg.value)
            graph.erase_node(node)


class _Naming(fx_importer.ContextCache):  # type: ignore[misc]
    """Gives each op its node's name, by which a report knows it."""

    def get_node_location(self, node: Any) -> ir.Location:
        return ir.Location.name(node.name, super().get_node_location(node), context=self._c)
