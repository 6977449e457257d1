"""What a node computes, as plain data, and the checks on the way there."""
