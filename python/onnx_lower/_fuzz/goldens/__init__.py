"""What a drawn graph must compute, from NumPy and the reference alone."""
