"""This is the entry point of the guide feature."""

from bot.core import Feature
from bot.features.guide.screens import Topic

__all__ = ["GuideFeature", "Topic"]


class GuideFeature(Feature):
    """Players read the rules and look up cards."""
