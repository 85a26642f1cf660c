"""One player plays against the kings (rules 26 and 27)."""

from engine.cards import CardSet
from engine.state import Game, Score
from engine.variants.printed import Variant


class Solo(Variant):
    name = "solo"

    def most_quiet_turns(self, game: Game) -> int:
        return 3

    def merit(self, score: Score, seat: int, turns: int) -> tuple[int, int, int]:
        return score.kings_exorcised, -turns, score.total

    def rank(self, cards: CardSet, score: Score, turns: int) -> int:
        """Return a rank from 0, the best, to 5.

        Three ranks are for four kings in few turns, and then come four kings, three, or fewer.
        """
        if standing := len(cards.kings) - score.kings_exorcised:
            return 4 if standing == 1 else 5
        return next((rank for rank, most in enumerate(cards.file.solo_turns) if turns <= most), 3)
