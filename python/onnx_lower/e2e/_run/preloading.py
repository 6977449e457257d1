"""Importing this imports all that a worker needs, so that no case's timeout pays for it."""

from onnx_lower._commands import import_for_good

import_for_good("onnx_lower.e2e._fuzz.fuzzing")
