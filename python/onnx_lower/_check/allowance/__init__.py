"""What a right result may differ by, beyond a tolerance."""
