import pytest
from fused_graphs import FUSING_TARGETS, compile_all


@pytest.fixture(scope="module", params=FUSING_TARGETS)
def fused(request):
    """The test module's GRAPHS by name, compiled for one target in a single run of IREE."""
    return compile_all(request.module.GRAPHS, request.param)
