"""Later seats get extra points, since going first is an advantage."""

from engine.cards import CardSet
from engine.state import Game
from engine.variants.printed import Variant


class SeatBonus(Variant):
    name = "seat-bonus"

    @staticmethod
    def points(cards: CardSet, seats: int) -> tuple[int, ...]:
        return next((row for row in cards.file.seat_bonus if len(row) == seats), (0,) * seats)

    def set_up(self, game: Game) -> None:
        super().set_up(game)
        game.seat_bonus = self.points(game.cards, game.seat_count)
