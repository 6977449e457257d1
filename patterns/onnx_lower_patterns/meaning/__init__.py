"""What a node computes: checked attributes, shapes and cases. Nothing here creates an op."""
