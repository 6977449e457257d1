"""A case, and the one judge of its results. docs/verdicts.md states the rule."""
