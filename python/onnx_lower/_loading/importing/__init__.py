"""From a prepared model to MLIR."""
