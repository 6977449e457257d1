import os
import pty
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from harness_models import POOL, POOL_INPUT, POOL_OUTPUT, REPORT, save_case
from iree.compiler.tools.binaries import find_tool

from onnx_lower.e2e._cases.finding import find_cases, select_cases
from onnx_lower.e2e._cli.parser import parse_options
from onnx_lower.e2e._options import UsageError
from onnx_lower.e2e._report.expected import read_expectations

WRONG = ([POOL_INPUT], [POOL_OUTPUT + 1])
# Stands in for iree-compile, and misbehaves when the IR holds a node of a certain name.
COMPILER = """#!/bin/sh
if grep -q hangs "$2"; then
    echo $$ $PPID > "{folder}/pids"
    exec sleep 600
fi
if grep -q crashes "$2"; then kill -KILL $PPID; exit; fi
exec "{real}" "$@"
"""


@pytest.fixture
def moody_compiler(tmp_path, monkeypatch):
    script = tmp_path / "tools/iree-compile"
    script.parent.mkdir()
    script.write_text(COMPILER.format(folder=script.parent, real=find_tool("iree-compile")))
    script.chmod(0o755)
    monkeypatch.setenv("IREE_TOOL_PATH", str(script.parent))
    return script.parent / "pids"


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def have_ended(pids):
    listing = ["ps", "-o", "stat=", "-p", ",".join(pids.read_text().split())]
    states = subprocess.run(listing, capture_output=True, text=True).stdout.split()
    return all(state.startswith("Z") for state in states)


def names(*arguments):
    options = parse_options(arguments)
    return [case.name for case in select_cases(find_cases(options), options)]


def test_finding_filtering_and_sharding():
    for name in ("suite/b", "suite/a", "suite/deep/c", "other/suite/a"):
        save_case(name)
    Path("suite/loop").symlink_to(".")
    assert names("suite/b", "suite") == ["suite/a", "suite/b", "suite/deep/c"]
    assert names("suite", "-k", "deep", "-k", "/a") == ["suite/a", "suite/deep/c"]
    assert names("suite", "--shard", "1/2") == ["suite/a", "suite/deep/c"]
    assert names("suite", "--shard", "2/2") == ["suite/b"]
    assert names("suite/a", "other/suite/a") == ["other/suite/a", "suite/a"]


def test_reports_summary_and_strict_expected_failures(harness):
    for name in ("passes", "mended"):
        save_case(f"suite/{name}")
    for name in ("wrong <&>", "known", "moved"):
        save_case(f"suite/{name}", POOL, WRONG)
    (save_case("suite/empty") / "model.onnx").write_bytes(b"")
    listed = {"known": "compare", "suite/mend*": "compare", "moved": "compile", "gone": "run"}
    entries = (f'[[failure]]\ncase="{c}"\nstage="{s}"\nreason="why"\n' for c, s in listed.items())
    text = "format_version = 1\n" + "".join(entries)
    Path("known.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")

    files = ["--expected-failures=known.toml", "--junit=out/junit.xml"]
    run = harness("suite", "--jobs=2", "--executor=mlir", *files)
    assert (run.status, run.report["format_version"]) == (2, 1)
    assert {name: case["status"] for name, case in run.cases.items()} == {
        "suite/empty": "invalid",
        "suite/known": "expected-failure",
        "suite/mended": "unexpected-pass",
        "suite/moved": "failed",
        "suite/passes": "passed",
        "suite/wrong <&>": "failed",
    }
    assert "2 compare: wrong values (suite/moved, suite/wrong <&>)" in run.output
    assert "no case is 'gone'" in run.output
    root = ElementTree.parse("out/junit.xml").getroot()
    suite = root.find("testsuite")
    assert root.attrib == {key: suite.get(key) for key in ("tests", "failures", "errors", "time")}
    assert [suite.get(key) for key in ("tests", "failures", "errors", "skipped")] == list("6311")
    assert "got 4.0, expected 5.0" in suite.find("testcase[@name='suite/wrong <&>']/failure").text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format_version = 2", "format_version must be 1"),
        ('format_version = "1"', "the number 1, not the text '1'"),
        ("", "format_version is missing"),
        ("format_version = ", "known.toml: Invalid"),
        ("format_version = 1\n[[failures]]", "only format_version"),
        ('format_version = 1\n[[failure]]\ncase="a"\nstage="run"', "needs exactly the keys"),
        ('format_version = 1\n[[failure]]\ncase="a"\nstage="x"\nreason="r"', "stage 'x'"),
    ],
)
def test_invalid_expected_failures(text, cause):
    Path("known.toml").write_text(text)
    with pytest.raises(UsageError, match=cause):
        read_expectations(Path("known.toml"))


@pytest.mark.slow
def test_a_crash_or_a_hang_costs_one_case(harness, moody_compiler, monkeypatch):
    monkeypatch.setattr("onnx_lower.e2e._run.pool._START_METHOD", "spawn")  # For the environment.
    # A terminal sends Ctrl-C to the workers too, even to one that is just starting.
    Path("sitecustomize.py").write_text(
        "import signal, sys\n"
        "if '--multiprocessing-fork' in sys.orig_argv: signal.raise_signal(signal.SIGINT)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()), prepend=os.pathsep)
    for number, name in enumerate(["crashes", "hangs", "works"]):
        save_case(f"suite/{number}", POOL.replace("[pool]", f"[{name}]"))
    run = harness("suite", "--timeout=6", "--target=stock")
    outcomes = [(case["stage"], case["cause"]) for case in run.cases.values()]
    assert outcomes == [("compile", "crash"), ("compile", "timeout"), (None, None)]
    assert run.status == 1
    wait_until(lambda: have_ended(moody_compiler))


@pytest.mark.slow
def test_ctrl_c_on_a_terminal_leaves_no_process_and_no_file(moody_compiler, tmp_path):
    save_case("case", POOL.replace("[pool]", "[hangs]"))
    Path("scratch").mkdir()
    Path("report.json").write_text(REPORT)
    controller, terminal = pty.openpty()
    arguments = ["case", "--artifacts=out", "--save=copy", "--json=report.json", "--target=stock"]
    with subprocess.Popen(
        [sys.executable, "-m", "onnx_lower.e2e", *arguments],
        stdout=terminal,
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path / "scratch"), "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        os.set_blocking(controller, False)
        screen = []

        def shows_progress_and_hangs():
            screen.append(reader.read() or b"")
            return b"0/1" in b"".join(screen) and moody_compiler.exists()

        with os.fdopen(controller, "rb", buffering=0) as reader:
            wait_until(shows_progress_and_hangs)
            process.send_signal(signal.SIGINT)
            assert process.communicate()[1] == b"interrupted\n"
    assert process.returncode == 130
    wait_until(lambda: have_ended(moody_compiler))
    assert not list(Path("scratch").iterdir())
    assert sorted(p.name for p in Path().iterdir()) == ["case", "report.json", "scratch", "tools"]
    assert Path("report.json").read_text() == REPORT


def test_workers_and_compilers_end_when_the_harness_is_killed(moody_compiler, tmp_path):
    save_case("case", POOL.replace("[pool]", "[hangs]"))
    command = [sys.executable, "-m", "onnx_lower.e2e", "case", "--target=stock"]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}) as process:
        wait_until(lambda: moody_compiler.exists() and moody_compiler.read_text())
        process.kill()
    wait_until(lambda: have_ended(moody_compiler))


def test_stored_cases_can_share_a_compile(harness):
    save_case("suite/right")
    save_case(
        "suite/too",
        POOL.replace("MaxPool", "AveragePool"),
        ([POOL_INPUT], [np.float32([[[2.5, 2.5]]])]),
    )
    run = harness("suite", "--batch=2")
    assert [case["status"] for case in run.cases.values()] == ["passed", "passed"]
