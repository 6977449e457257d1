"""The input: the bindings, and typed views of nodes, types and constants."""
