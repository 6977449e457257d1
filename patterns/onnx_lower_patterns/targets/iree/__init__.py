"""The `iree-cpu` target: vector kernels in IREE dispatches, and `linalg` where none applies."""
