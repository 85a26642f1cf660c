"""This is the entry point of the home feature."""

from bot.core import Feature


class HomeFeature(Feature):
    """Home shows what is waiting for a player, and leads to everything else."""
