"""`--fuzz`: try random cases, and shrink those that fail."""
