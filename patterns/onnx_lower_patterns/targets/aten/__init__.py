"""Sizes and tensors of the torch dialect, for the `torch` target and for workarounds."""
