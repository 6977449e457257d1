"""Vector code for each schedule, in upstream ops. A target's launcher runs it."""
