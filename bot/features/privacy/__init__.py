"""A player can read what is stored about them, and erase it."""
