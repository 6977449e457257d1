"""Who gets timed: our patterns, other runtimes, and a plain copy."""
