"""The type of each value, and what else is known of it before the model runs."""
