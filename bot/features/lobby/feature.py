"""This is the entry point of the lobby feature."""

from bot.core import Feature
from bot.features.lobby.open_tables import open_tables
from bot.features.lobby.opening import open_in_mode, open_with_an_ai, siege_in
from bot.features.lobby.opponents_screen import join_buttons, listed

__all__ = [
    "LobbyFeature",
    "join_buttons",
    "listed",
    "open_in_mode",
    "open_tables",
    "open_with_an_ai",
    "siege_in",
]


class LobbyFeature(Feature):
    """People open a table, fill its seats and start its game."""
