"""The command line, and the run that it starts."""
