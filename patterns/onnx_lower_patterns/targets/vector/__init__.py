"""The `vector` target: the kernels in upstream ops, for any MLIR pipeline."""
