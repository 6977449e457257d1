"""A front end reads one dialect's nodes into plans, and describes their neighbours."""
