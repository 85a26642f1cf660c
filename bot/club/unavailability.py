"""The bot may be unable to seat someone to whom it had promised a seat."""

from enum import StrEnum


class Unavailability(StrEnum):
    BARRED = "barred"
    TOO_MANY_GAMES = "too-many-games"
    IN_LIVE_GAME = "in-live-game"
