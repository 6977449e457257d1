"""The kernels that reduce whole rows. Each puts its lanes on them in another way."""
