"""Single changes to a number or an arithmetic op in the IR that FileCheck gets for the pools."""

import re
import sys
from collections import defaultdict
from pathlib import Path

from . import Fault

POOL_FILES = re.compile(r"pool/(?!.*(refusals|limits|iree-cpu))")
"""Those of the targets linalg and torch."""
OPPOSITES = {
    "add": "sub",
    "mul": "div",
    "max": "min",
    "and": "or",
    "lt": "gt",
    "le": "ge",
    "eq": "ne",
}
OPPOSITES |= {b: a for a, b in OPPOSITES.items()} | {"sum": "max", "avg": "max"}
TOKEN = re.compile(
    r"func\.func.*|!torch\.\w+<.*?>|(?:tensor|vector)<.*?>|\"[^\"]* [^\"]*\""  # Passed over.
    r"|(?<![\w%#.$-])(?P<number>-?\d[\w.]*(?:(?<=[eE])[+-]\d+)?)"
    rf"|(?:arith\.|aten\.|pooling_[a-z]+_|cmp[if] [ous]?)(?P<op>{'|'.join(OPPOSITES)})"
)
INPUT_FILE = re.compile(r'(?:--input-file[= ]|< *)"(.*?)"')


def plant(files, choose, scratch):
    """Each chosen fault, and the file that notices it."""
    checks, faults = defaultdict(list), []
    for file in (file for file in files if POOL_FILES.search(file.name)):
        for text, command in _checks(file):
            if file.shell(command, text.encode()).returncode:
                sys.exit(f"{file.name} fails without any fault")
            if (file.name, text) not in checks:
                faults += _faults(file.name, text)
            checks[file.name, text].append((file, command))
    for fault in choose(faults):
        text, commands = fault.planted().encode(), checks[fault.file, fault.text]
        fails = any(file.shell(command, text).returncode for file, command in commands)
        yield fault, fails and "FileCheck"


def _checks(file):
    """The IR that FileCheck gets from us, not from a backend, and a command that takes it."""
    for command in file.commands:
        producer, found, options = command.rpartition("FileCheck")
        if "-backend-pipeline" in command:
            continue
        if not found:
            file.shell(command)
        elif producer:
            yield file.shell(producer.rstrip("| ")).stdout.decode(), found + options
        else:
            yield Path(INPUT_FILE.search(options)[1]).read_text(), INPUT_FILE.sub("", command)


def _faults(name, text):
    for token in TOKEN.finditer(text):
        if token["op"]:
            yield Fault(name, text, *token.span("op"), OPPOSITES[token["op"]])
        elif number := token["number"]:
            value = 0.0 if "x" in number else float(number) + 1
            new = str(int(number) + 1) if number.lstrip("-").isdigit() else f"{value:e}"
            yield Fault(name, text, *token.span(), new if new != number else "0.0")
