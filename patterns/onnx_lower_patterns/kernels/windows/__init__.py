"""The kernels that reduce windows. Each puts its lanes on them in another way."""
