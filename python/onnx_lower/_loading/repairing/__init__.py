"""Rewrites that keep the meaning of a graph: upgrades, translations and folding."""
