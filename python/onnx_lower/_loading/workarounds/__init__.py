"""Valid nodes that torch-mlir or IREE gets wrong. Each module touches only its own hazard."""
