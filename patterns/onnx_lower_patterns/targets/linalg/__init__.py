"""The `linalg` target: upstream dialects only."""
