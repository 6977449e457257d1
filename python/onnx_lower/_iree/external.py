"""Run a module through an `iree-run-module` of the user's choice: an emulator's or a board's."""

import math
import re
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from onnx_lower._iree.errors import RunError, run_error
from onnx_lower._iree.program import driver_name
from onnx_lower._iree.tensors import parse_layout, tensor_layout, with_signs

_PRINTED_RESULT = re.compile(r"^result\[\d+\]: hal\.buffer_view\s+(\w+)=", re.MULTILINE)


class ExternalProgram:
    """A compiled module, and a command that takes the arguments of `iree-run-module`.

    The arguments name files by absolute paths, all in or below the module's folder.
    """

    def __init__(self, command: Sequence[str], vmfb: bytes | Path, *, device: str = "cpu") -> None:
        """`command` is a list of words, as from `shlex.split`. No shell sees it."""
        self._command, self._vmfb, self._device = list(command), vmfb, device

    def run(
        self,
        function: str,
        inputs: Sequence[NDArray[Any]],
        result_types: Sequence[DTypeLike] | None = None,
    ) -> list[NDArray[Any]]:
        """As `Program.run`."""
        beside = self._vmfb.resolve().parent if isinstance(self._vmfb, Path) else None
        with tempfile.TemporaryDirectory(prefix="run-", dir=beside) as name:
            folder = Path(name)
            call = [
                f"--module={self._module_file(folder)}",
                f"--device={driver_name(self._device)}",
                f"--function={function}",
                *(_write_input(folder / f"input_{i}.bin", each) for i, each in enumerate(inputs)),
            ]
            # The tool prints a result's shape or writes its bytes, never both, and its .npy files
            # lack bfloat16. So it runs twice.
            printed = self._invoke([*call, "--output_max_element_count=0"])
            layouts = _PRINTED_RESULT.findall(printed)
            if not layouts or (result_types is not None and len(layouts) != len(result_types)):
                raise RunError(f"{self._name} printed {len(layouts)} results:\n{printed}".strip())
            files = [folder / f"output_{index}.bin" for index in range(len(layouts))]
            self._invoke([*call, *(f"--output=@{file}" for file in files)])
            arrays = [self._read_output(*pair) for pair in zip(files, layouts, strict=True)]
        return with_signs(arrays, result_types)

    @property
    def _name(self) -> str:
        return f"`{shlex.join(self._command)}`"

    def _module_file(self, folder: Path) -> Path:
        if isinstance(self._vmfb, Path):
            return self._vmfb.resolve()
        (folder / "module.vmfb").write_bytes(self._vmfb)
        return folder / "module.vmfb"

    def _invoke(self, arguments: Sequence[str]) -> str:
        try:
            process = subprocess.run(
                [*self._command, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                check=False,
            )
        except OSError as error:
            raise RunError(f"can't start {self._name}: {error.strerror}") from error
        if status := process.returncode:
            end = f"died of signal {-status}" if status < 0 else f"exited with status {status}"
            raise run_error(f"{process.stderr.strip()}\n{self._name} {end}".strip())
        return process.stdout

    def _read_output(self, file: Path, layout: str) -> NDArray[Any]:
        shape, dtype = parse_layout(layout)
        if not file.exists() or file.stat().st_size != math.prod(shape) * dtype.itemsize:
            raise RunError(f"{self._name} did not leave the {layout} result in {file}")
        return np.fromfile(file, dtype).reshape(shape)


def _write_input(file: Path, array: NDArray[Any]) -> str:
    file.write_bytes(array.tobytes())
    return f"--input={tensor_layout(array)}=@{file}"
