"""Players make their moves in a running game, and look at the table."""
