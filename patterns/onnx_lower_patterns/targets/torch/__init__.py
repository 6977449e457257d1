"""The `torch` target: `torch.aten.*` ops, with the constants and lists that they take."""
