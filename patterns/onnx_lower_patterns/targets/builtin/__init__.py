"""Scalars, vectors and tensors of upstream dialects, for the `linalg` and `iree-cpu` targets."""
