"""What fuzzed nodes and graphs share: their case folders, and whose turn it is to be shrunk."""

import contextlib
import hashlib
from pathlib import Path

from onnx_lower._random_nodes.checking import Checkable
from onnx_lower.e2e._cases.data_sets import DataSet, write_case
from onnx_lower.e2e._cases.finding import Case
from onnx_lower.e2e._cases.stored_data import data_set_folders
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.workspace import MARKER, Workspace

# Each try is a compile.
MOST_TRIES = 40
# One fault can fail dozens of cases, and a few small ones say as much as all of them.
_SHRUNK_PER_KIND = 2


def write_drawn(drawn: Checkable, case: Case, folder: Path) -> Case:
    write_case(folder, drawn.model, [DataSet(*each) for each in drawn.data_sets])
    (folder / MARKER).touch()
    data_sets = data_set_folders(folder)
    return Case(case.name, folder, folder / "model.onnx", data_sets)


def claim_turn(result: Result, workspace: Workspace) -> bool:
    """True for the first few failures of a kind, whichever workers meet them."""
    kind = hashlib.sha256(f"{result.stage} {result.cause}".encode()).hexdigest()
    for turn in range(_SHRUNK_PER_KIND):
        with contextlib.suppress(FileExistsError):
            (workspace.folder.parent / f"{kind}-{turn}").mkdir()
            return True
    result.notes.append(f"not shrunk, as others of its kind were; add -k {result.name} for that")
    return False
