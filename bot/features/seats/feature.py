"""This is the entry point of the seats feature."""

from bot.core import Feature
from bot.features.seats.workflow import ask_to_stop, take_seat

__all__ = ["SeatsFeature", "ask_to_stop", "take_seat"]


class SeatsFeature(Feature):
    """Seats change hands, and games are paused or stopped."""
