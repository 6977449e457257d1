"""The arithmetic of each operator, written once for scalars and vectors."""
