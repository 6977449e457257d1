"""Take a case through the stages in a worker process, and judge its results."""
