"""The cheap commands of the harness's pages, as they are written."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from harness_models import EXAMPLES

from onnx_lower.e2e._cli.parser import parse_options

ROOT = EXAMPLES.parents[1]
PAGES = ["harness", "iree", "architecture"]
HARNESS = "python -m onnx_lower.e2e "


def blocks(page):
    text = (ROOT / f"docs/{page}.md").read_text().replace("\\\n", "")
    return re.findall(r"```(?:sh|console)\n(.*?)```", text, re.S)


def arguments_in(block):
    lines = (line.partition(HARNESS)[2] for line in block.splitlines())
    return [shlex.split(line, comments=True) for line in lines if line]


@pytest.fixture(autouse=True)
def beside_the_examples(in_tmp_path):
    Path("examples").symlink_to(ROOT / "examples")


@pytest.mark.parametrize("page", PAGES)
def test_every_option_exists(page):
    commands = [each for block in blocks(page) for each in arguments_in(block)]
    assert [parse_options(each) for each in commands if "--runner" not in each]


@pytest.mark.parametrize("word", ["--plain", "--save-all"])
def test_those_without_iree_pass(harness, word):
    [block] = (each for each in blocks("harness") if word in each)
    assert [harness(*each).status for each in arguments_in(block)] == [0, 0]


def test_a_pipeline_of_one_s_own():
    [block] = (each for each in blocks("iree") if "IREE_FLAGS" in each)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", "-o", "pipefail", "-c", block], env={"PATH": path}, check=True)
    assert Path("gem.vmfb").stat().st_size
