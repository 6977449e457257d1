"""Run a module through an `iree-run-module` of the user's choice: an emulator's or a board's."""

import math
import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower.executors import RunError
from onnx_lower.executors._calling import ELEMENTS
from onnx_lower.executors.iree.program import driver_name, run_error

# The tool's names are MLIR's, but for complex numbers.
_TYPES = {f"cf{8 * t.itemsize}" if t.kind == "c" else name: t for name, t in ELEMENTS.items()}
_NAMES = {dtype: name.lstrip("su") for name, dtype in _TYPES.items()}
_PRINTED_RESULT = re.compile(r"^result\[\d+\]: hal\.buffer_view\s+(\w+)=", re.MULTILINE)


class ExternalProgram:
    """A compiled module, and a command that takes the arguments of `iree-run-module`.

    The arguments name files by absolute paths, all in or below the module's folder.
    """

    def __init__(self, command: Sequence[str], vmfb: bytes | Path, *, device: str = "cpu") -> None:
        """`command` is a list of words, as from `shlex.split`. No shell sees it."""
        self._command, self._vmfb, self._device = list(command), vmfb, device

    def run(self, function: str, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        beside = self._vmfb.resolve().parent if isinstance(self._vmfb, Path) else None
        with tempfile.TemporaryDirectory(prefix="run-", dir=beside) as name:
            folder = Path(name)
            call = [
                f"--module={self._module_file(folder)}",
                f"--device={driver_name(self._device)}",
                f"--function={function}",
                *tensor_flags("input", inputs, folder, prefix=f"{folder}/"),
            ]
            # The tool prints a result's shape or writes its bytes, never both, and its .npy files
            # lack bfloat16. So it runs twice.
            printed = self._invoke([*call, "--output_max_element_count=0"])
            layouts = _PRINTED_RESULT.findall(printed)
            if not layouts:
                raise RunError(f"{self._name} printed no result:\n{printed}".strip())
            files = [folder / f"output_{index}.bin" for index in range(len(layouts))]
            self._invoke([*call, *(f"--output=@{file}" for file in files)])
            return [self._read_output(*pair) for pair in zip(files, layouts, strict=True)]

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
        *sizes, name = layout.split("x")
        if name not in _TYPES:
            raise RunError(f"a result is {layout}, and NumPy has no such type")
        shape, dtype = [*map(int, sizes)], _TYPES[name]
        if not file.exists() or file.stat().st_size != math.prod(shape) * dtype.itemsize:
            raise RunError(f"{self._name} did not leave the {layout} result in {file}")
        return np.fromfile(file, dtype).reshape(shape)


def tensor_flags(
    role: str, arrays: Sequence[NDArray[Any]], folder: Path, prefix: str = ""
) -> Iterator[str]:
    """Writes each array as raw bytes, and gives its flag, as in `--input=2x3xbf16=@input_0.bin`."""
    for index, array in enumerate(arrays):
        if array.dtype not in _NAMES:
            raise RunError(f"iree-run-module takes no tensor of {array.dtype}")
        (folder / f"{role}_{index}.bin").write_bytes(array.tobytes())
        layout = "x".join([*map(str, array.shape), _NAMES[array.dtype]])
        yield f"--{role}={layout}=@{prefix}{role}_{index}.bin"
