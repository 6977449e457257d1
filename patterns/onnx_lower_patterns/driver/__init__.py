"""Reads the nodes of a block into plans, grows the plans, emits them, and erases the nodes."""
