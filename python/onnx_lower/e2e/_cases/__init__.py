"""Cases: their models, inputs and goldens."""
