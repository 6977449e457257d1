"""What is known of a block and its values, before anything in it has changed."""
