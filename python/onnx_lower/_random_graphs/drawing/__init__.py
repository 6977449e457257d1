"""Draws a graph: an input, steps before one of our operators, the operator, and steps after it."""
