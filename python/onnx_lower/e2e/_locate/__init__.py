"""`--locate`: narrow a failure down to the nodes that cause it."""
