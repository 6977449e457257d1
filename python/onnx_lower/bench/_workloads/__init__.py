"""What gets timed: built-in and random graphs, or the fused groups of a user's model."""
