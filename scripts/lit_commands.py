"""The RUN lines of lit files, as lit itself expands them."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from lit import LitConfig, TestRunner, discovery

BUILTINS = 'not() { ! "$@"; }; '
"""What lit's own shell has, and bash lacks."""


@dataclass(frozen=True)
class LitFile:
    name: str
    """Its path within the suite."""
    path: Path
    commands: list[str]
    environment: dict[str, str]

    def shell(self, command, stdin=b""):
        words = ["bash", "-o", "pipefail", "-c", f"{BUILTINS}{command}"]
        return subprocess.run(words, input=stdin, capture_output=True, env=self.environment)

    def passes(self):
        return all(self.shell(command).returncode == 0 for command in self.commands)


def lit_files(paths, scratch):
    """The tests under `paths`. Their `%t` lies in the folder `scratch`."""
    options = dict.fromkeys(("useValgrind", "valgrindLeakCheck", "noExecute", "debug"), False)
    config = LitConfig.LitConfig(
        "lit", [], "error", valgrindArgs=[], isWindows=False, order="lexical", params={}, **options
    )
    tests = discovery.find_tests_for_inputs(config, [str(path) for path in paths])
    files = []
    for number, test in enumerate(sorted(tests, key=lambda test: test.getSourcePath())):
        script = TestRunner.parseIntegratedTestScript(test)
        substitutions = TestRunner.getDefaultSubstitutions(test, scratch, f"{scratch}/{number}")
        lines = TestRunner.applySubstitutions(script, substitutions)
        commands = [re.sub(r"^%dbg\(.*?\) *", "", line).strip() for line in lines]
        name, path = "/".join(test.path_in_suite), Path(test.getSourcePath())
        files.append(LitFile(name, path, commands, test.config.environment))
    return files
