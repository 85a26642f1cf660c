"""Players make their moves and manage their seats in a running game."""
