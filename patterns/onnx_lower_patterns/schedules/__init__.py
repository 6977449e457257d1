"""How a plan is computed, chosen once from what is known at compile time. It builds no op."""
