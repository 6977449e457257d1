"""Removes what an emitter has built and not needed."""

from .bindings import ir

_PURE = ("arith.", "math.", "linalg.index", "tensor.dim", "vector.broadcast", "func.call")


def erase_unused(block: ir.Block) -> None:
    """Sizes are worked out before it is known which matter, and folding leaves constants over."""
    for op in reversed([view.operation for view in block.operations]):
        if op.name.startswith(_PURE):
            if not any(True for result in op.results for _ in result.uses):
                op.erase()
        else:
            for inner in (each for region in op.regions for each in region.blocks):
                erase_unused(inner)
