"""Scalars, vectors and tensors of upstream dialects, for `linalg` and for the kernels."""
