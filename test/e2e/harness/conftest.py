import json
from dataclasses import dataclass

import pytest

from onnx_lower.e2e._cases.finding import find_cases
from onnx_lower.e2e._cli.parser import parse_options
from onnx_lower.e2e._cli.suite import main
from onnx_lower.e2e._run.worker import run_case
from onnx_lower.e2e._run.workspace import Workspace


@dataclass
class Run:
    status: int
    output: str
    report: dict

    @property
    def cases(self):
        return {case["name"]: case for case in self.report["cases"]}

    @property
    def case(self):
        [case] = self.report["cases"]
        return case


@pytest.fixture(autouse=True)
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def harness(tmp_path_factory, capfd, monkeypatch):
    """The whole command, worker processes included."""
    monkeypatch.setattr("signal.signal", lambda number, handler: None)

    def run(*arguments):
        report = tmp_path_factory.mktemp("report") / "report.json"
        try:
            status = main([f"--json={report}", *map(str, arguments)])
        except SystemExit as exit:
            status = exit.code
        output = "".join(capfd.readouterr())
        assert "Traceback" not in output, output
        return Run(status, output, json.loads(report.read_text()) if report.exists() else {})

    return run


@pytest.fixture
def check(tmp_path_factory):
    """One case in this process, which spares a worker's start."""

    def run(*arguments):
        options = parse_options([*map(str, arguments)])
        [case] = find_cases(options)
        run.workspace = Workspace(tmp_path_factory.mktemp("workspace"))
        return run_case(case, options, run.workspace)

    return run
