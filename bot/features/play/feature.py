"""This is the entry point of the play feature."""

from bot.core import Feature


class PlayFeature(Feature):
    """Players make their moves and look at the table."""
