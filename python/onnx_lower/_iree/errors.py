"""How compiling and running fail."""

_BROADCAST_ADVICE = (
    "Two dynamic sizes differ where an operator broadcasts. If one of them is 1, the model is "
    "valid, but IREE broadcasts only a static 1: declare that size as 1 in the model."
)


class CompileError(Exception):
    """iree-compile failed. The message holds its diagnostics."""


class RunError(Exception):
    """The runtime could not open the device, load the module or finish the call."""


def run_error(message: str) -> RunError:
    """The runtime's message, with advice where it is known to puzzle."""
    if "mismatched size for broadcast" in message:
        message = f"{message}\n{_BROADCAST_ADVICE}"
    return RunError(message)
