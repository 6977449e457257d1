"""What gets timed: blocks, single layers, or the fused groups of a user's model."""
