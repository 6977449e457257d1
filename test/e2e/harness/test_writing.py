"""A failed write, or a second run on one folder, names the user's path and costs them nothing."""

import errno
import os
import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from harness_models import REPORT, save_case, with_external_weight

from onnx_lower.e2e._options import UsageError
from onnx_lower.e2e._report import outputs
from onnx_lower.e2e._report.publishing import publish
from onnx_lower.e2e._run.workspace import MARKER


def make_folder(name, **files):
    Path(name).mkdir()
    for file, text in files.items():
        Path(name, file).write_text(text)
    return Path(name)


def artifacts(name, **files):
    return make_folder(name, **files, **{MARKER: ""})


def names(folder="."):
    return sorted(each.name for each in Path(folder).iterdir())


def content(folder):
    return {each.name: each.read_text() for each in Path(folder).iterdir() if each.name != MARKER}


def test_a_folder_that_fills_during_the_run_is_kept_and_the_verdict_stands(harness, monkeypatch):
    def after_another_run(source, destination):
        make_folder(destination, theirs="1")
        publish(source, destination)

    monkeypatch.setattr(outputs, "publish", after_another_run)
    run = harness(save_case("case"), "--save=copy", "--executor=mlir")
    assert (run.status, run.case["status"], run.case["saved"]) == (2, "passed", None)
    assert "error: copy: can't be written: something else was put there" in run.output
    assert content("copy") == {"theirs": "1"} and names() == ["case", "copy"]


def test_runs_that_publish_at_once_leave_one_whole_folder_and_the_users_additions():
    def run(number):
        publish(artifacts(f"run{number}", a=str(number), b=str(number)), Path("new/out"))

    run("first")
    Path("new/out/notes").write_text("mine")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(run, range(200)))
    files = content("new/out")
    assert files["a"] == files["b"] and files["notes"] == "mine" and names("new") == ["out"]


def test_a_second_run_replaces_only_what_the_first_one_wrote():
    publish(artifacts("first", log="1", stale="1"), Path("out"))
    Path("out/notes").write_text("mine")
    for run in ("second", "third"):
        publish(artifacts(run, log=run), Path("out"))
        assert content("out") == {"log": run, "notes": "mine"}


def test_a_full_disk_keeps_the_earlier_artifacts(monkeypatch):
    def fail(source, target):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), target)

    publish(artifacts("first", log="1"), Path("out"))
    monkeypatch.setattr("shutil.move", fail)
    with pytest.raises(UsageError, match=r"^out: can't be written: No space left on device$"):
        publish(artifacts("second", log="2"), Path("out"))
    assert content("out") == {"log": "1"}


@pytest.mark.parametrize(
    ("limit", "arguments", "message"),
    [
        (4000, ["--save=copy"], "copy: its files can't be written to the temporary folder"),
        (12000, [], "case/model.onnx: its files can't be written to the temporary folder"),
        (500, ["--shard=2/2", "--json=old.json"], "old.json: can't be written"),
    ],
    ids=["saved case", "module", "report"],
)
@pytest.mark.slow
def test_a_file_that_does_not_fit(limit, arguments, message):
    with_external_weight("case")
    Path("old.json").write_text(REPORT)
    process = subprocess.run(
        [sys.executable, "-B", "-m", "onnx_lower.e2e", "case", *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        capture_output=True,
        text=True,
    )
    assert process.returncode == 2 and process.stderr.startswith(f"error: {message}"), process
    assert "File too large" in process.stderr and "Traceback" not in process.stdout
    assert names() == ["case", "old.json"] and Path("old.json").read_text() == REPORT


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--json", "case/model.onnx"], "case/model.onnx: is no report of this kind"),
        (["--json=link.json"], "link.json: is no report"),
        (["--json=settings.json"], "settings.json: is no report"),
        (["--junit=old.json"], "old.json: is no report"),
        (["--junit=pytest.xml"], "pytest.xml: is no report"),
        (["--json=new", "--junit=case/../new"], "two outputs can't share a path"),
        (["--json=new", "--save=new"], "two outputs can't share a path"),
        (["--json=new", "--artifacts=new/inner"], "two outputs can't share a path"),
        (["--json=new", "--junit=new/inner"], "two outputs can't share a path"),
        (["--artifacts=new", "--save=new/inner"], "folders outside each other"),
    ],
)
def test_an_output_takes_the_place_of_nothing_else(harness, arguments, cause):
    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}

    save_case("case")
    Path("link.json").symlink_to("case/model.onnx")
    Path("settings.json").write_text('{"format_version": 1, "cases": []}')
    Path("old.json").write_text(REPORT)
    Path("pytest.xml").write_text('<testsuites><testsuite name="pytest"/></testsuites>')
    before = snapshot()
    run = harness("case", *arguments)
    assert run.status == 2 and cause in run.output and snapshot() == before


def test_a_report_replaces_a_report(harness):
    Path("old.json").write_text(REPORT)
    Path("junit.xml").touch()
    for name in ("first", "second"):
        run = harness(save_case(name), "--shard=2/2", "--json=old.json", "--junit=junit.xml")
        assert run.status == 0 and '"cases": []' in Path("old.json").read_text()


def test_a_report_does_not_replace_what_the_same_run_saved(harness):
    run = harness(save_case("case"), "--executor=mlir", "--save=copy", "--json=copy/model.onnx")
    assert run.status == 2 and "copy/model.onnx: can't be written: is no report" in run.output
    assert Path("copy/model.onnx").read_bytes() == Path("case/model.onnx").read_bytes()
