"""Each step adds a few nodes after a value. The profiles string them together."""
