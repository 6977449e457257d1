"""PyTorch's own ops, registered or as `torch.operator "torch.aten.*"`."""
