"""A case's scratch folder. The worker fills it, and the parent reads it even if the worker dies."""

import pickle
import shutil
from dataclasses import dataclass
from pathlib import Path

from onnx_lower.e2e._results import Result

# Marks a folder of artifacts or a fuzzed case, which a later run may replace.
MARKER = ".onnx-lower-output"


@dataclass(frozen=True)
class Workspace:
    folder: Path

    @property
    def artifacts(self) -> Path:
        return self.folder / "artifacts"

    @property
    def saved(self) -> Path:
        """The case to publish under `--save`. It appears whole or not at all."""
        return self.folder / "saved"

    @property
    def _checkpoint(self) -> Path:
        return self.folder / "checkpoint"

    def keep_as_saved(self, case: Path) -> None:
        shutil.rmtree(self.saved, ignore_errors=True)
        case.rename(self.saved)

    def write_checkpoint(self, result: Result) -> None:
        """Record how far the case got."""
        partial = self._checkpoint.with_suffix(".partial")
        partial.write_bytes(pickle.dumps(result))
        partial.replace(self._checkpoint)

    def read_checkpoint(self) -> Result | None:
        return pickle.loads(self._checkpoint.read_bytes()) if self._checkpoint.exists() else None
