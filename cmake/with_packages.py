"""with_packages.py FOLDERS COMMAND...: run COMMAND with FOLDERS at the front of PYTHONPATH.

`cmake -E env` can only replace a variable before CMake 3.25.
"""

import os
import subprocess
import sys

folders, *command = sys.argv[1:]
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [folders, os.environ.get("PYTHONPATH")]))
# Without bytecode files, the source tree stays as it is.
os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
sys.exit(subprocess.call(command))
