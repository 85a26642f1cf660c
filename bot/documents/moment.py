"""A moment is a time on both clocks, so that nobody is blamed for a silence while the bot was down."""

from typing import Self

from bot.table.model import Frozen

_OUTAGE_SECONDS = 30


class Moment(Frozen):
    wall: float
    game: float
    """The game clock stands still while the bot is down."""

    def was_down_since(self, earlier: Self) -> bool:
        return (self.wall - earlier.wall) - (self.game - earlier.game) > _OUTAGE_SECONDS

    def before_outage(self, game_seconds: float) -> Self:
        """Return this moment as it would be if the game clock had since stood still for so long."""
        return self.but(game=self.game + game_seconds)
