import inspect
import sys
import textwrap

import pytest
from symbolic import without_branching_extremes


@pytest.fixture(autouse=True)
def _few_paths(monkeypatch):
    without_branching_extremes(monkeypatch)


@pytest.fixture
def plant(monkeypatch):
    """Swaps a function of a class or a module for one whose source has a piece replaced."""

    def swap(owner, name, right, wrong):
        function = inspect.getattr_static(owner, name)
        function = getattr(function, "fget", function)
        source, scope = textwrap.dedent(inspect.getsource(function)), {}
        assert source.count(right) == 1
        exec(source.replace(right, wrong), vars(sys.modules[function.__module__]), scope)
        monkeypatch.setattr(owner, name, scope[name])

    return swap
