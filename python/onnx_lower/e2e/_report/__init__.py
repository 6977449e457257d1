"""What a run leaves behind: console output, reports and folders."""
