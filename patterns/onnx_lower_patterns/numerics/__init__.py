"""Arithmetic, written once for every kind of `Value`."""
