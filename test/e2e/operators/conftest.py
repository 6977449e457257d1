import pytest

from onnx_lower.executors._batch import compile_batch


@pytest.fixture(scope="module")
def compiled(request, target):
    """The test module's EXAMPLES by name, compiled for one target in a single run of IREE."""
    examples = request.module.EXAMPLES
    outcomes = compile_batch([example.case.model for example in examples.values()], target)
    return dict(zip(examples, outcomes, strict=True))
