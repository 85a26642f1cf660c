"""A variant may depart from the game in the box at these points (rules 22-24 and 26)."""

from typing import ClassVar

from engine.events import Event
from engine.extras import VariantState
from engine.mechanics.market import call_last_round
from engine.state import Ending, Game, Score


class Variant:
    """A variant object holds no state. What it must remember goes in the game's `variant_state`."""

    name: ClassVar[str]
    numbers: ClassVar[range] = range(0)
    """If there are any, a game names the variant with one of them, as in `siege:30`."""

    @classmethod
    def numbered(cls, number: int) -> str:
        return f"{cls.name}:{number}"

    @classmethod
    def number_in(cls, names: tuple[str, ...]) -> int:
        return next(int(name.partition(":")[2]) for name in names if name.startswith(f"{cls.name}:"))

    def set_up(self, game: Game) -> None:
        """This runs after the deal, before the first turn."""

    def read_state(self, saved: object, game: Game) -> VariantState:
        """Rebuild `variant_state` from a save. Raises ValueError if it is damaged."""
        raise ValueError("the save holds state that none of its variants keeps")

    def begin_turn(self, game: Game, events: list[Event]) -> None:
        """This runs after the heroes turn face up, before the public area is filled."""
        if game.turn - game.last_progress > self.most_quiet_turns(game):
            call_last_round(game, Ending.STALL, events)

    def end_turn(self, game: Game, events: list[Event]) -> None:
        """This runs after the player has drawn a new hand."""

    def most_quiet_turns(self, game: Game) -> int:
        return 2 * len(game.players)

    def ending_after_exorcism(self, game: Game, exorcised: int) -> Ending | None:
        # Kings fall in order, so the last stack's king is the fourth.
        return Ending.KINGS if exorcised == game.cards.kings[-1] else None

    def ending_after_turn(self, game: Game) -> Ending | None:
        return game.last_round if game.active == len(game.players) - 1 else None

    def merit(self, score: Score, seat: int, turns: int) -> tuple[int, ...]:
        """Rank results, the greater first."""
        return score.total, seat
