"""This package holds settings, limits, tasks and workers, which know nothing of the game."""
