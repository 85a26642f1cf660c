"""A finished game can be replayed, exported and reviewed."""
