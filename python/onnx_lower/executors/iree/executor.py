"""IREE as an executor."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from torch_mlir import ir

from onnx_lower.executors import Compiled, CompileError, Run
from onnx_lower.executors._modules import merge_modules, read
from onnx_lower.executors.iree.compiling import iree_compile
from onnx_lower.executors.iree.external import ExternalProgram
from onnx_lower.executors.iree.flags import SHARED_COMPILE_FLAGS, compiler_flags, with_defaults
from onnx_lower.executors.iree.program import Program

COMPILED = "module.vmfb"


@dataclass(frozen=True)
class Iree:
    device: str = "cpu"
    flags: Sequence[str] = ()
    runner: Sequence[str] = ()
    """A command like `iree-run-module`, to use in place of this process."""
    tuned: bool = True
    """See `compiler_flags`."""
    retries: bool = True
    """Whether a module that fails under the flags for speed is compiled again without them."""

    def __call__(self, sources: Sequence[Path]) -> list[Compiled | CompileError]:
        """Modules share a compile, which is halved until the cause of an error is alone."""
        try:
            return self._together(sources) if len(sources) > 1 else [*map(self._alone, sources)]
        except CompileError as error:
            half = len(sources) // 2
            return [*self(sources[:half]), *self(sources[half:])] if half else [error]

    def _together(self, sources: Sequence[Path]) -> list[Compiled | CompileError]:
        context = ir.Context()
        bytecode = merge_modules([read(source, context) for source in sources])
        given = with_defaults(SHARED_COMPILE_FLAGS if self.tuned else (), self.flags)
        flags = compiler_flags(self.device, given, tuned=self.tuned)
        vmfb, _ = iree_compile(["-", *flags], bytecode)
        functions = [f"model_{number}" for number in range(len(sources))]
        return [*map(Compiled, self._calls(vmfb, functions))]

    def _alone(self, source: Path) -> Compiled:
        """From file to file, which spares memory, and without the flags for speed if need be."""
        vmfb = source.with_name(COMPILED)
        files, [run] = [str(source), "-o", str(vmfb)], self._calls(vmfb, ["main"])
        fast, slow = (
            compiler_flags(self.device, self.flags, for_speed=x, tuned=self.tuned)
            for x in (True, False)
        )
        try:
            return Compiled(run, iree_compile([*files, *fast])[1])
        except CompileError as error:
            dropped = " ".join(flag for flag in fast if flag not in slow)
            if not (dropped and self.retries):
                raise
            try:
                _, diagnostics = iree_compile([*files, *slow])
            except CompileError:
                raise error from None
            found = re.search(r"error: (.*)", str(error))
            cause = (found[1] if found else str(error).partition("\n")[0])[:200]
            note = f"compiled without {dropped}, under which IREE fails: {cause}"
            return Compiled(run, diagnostics, note, first_error=str(error))

    def _calls(self, vmfb: bytes | Path, functions: Sequence[str]) -> list[Run]:
        @functools.cache  # Only the first call needs the device.
        def program() -> Program | ExternalProgram:
            if self.runner:
                return ExternalProgram(self.runner, vmfb, device=self.device)
            return Program(vmfb, device=self.device)

        return [functools.partial(lambda f, inputs: program().run(f, inputs), f) for f in functions]
