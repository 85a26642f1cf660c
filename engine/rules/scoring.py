"""Scores and the result (rules 24 and 27)."""

from typing import NamedTuple

from engine.state import Ending, Game
from engine.views import View


class Score(NamedTuple):
    ghosts: int
    kings: int
    cards: int
    bonus: int
    kings_exorcised: int

    @property
    def total(self) -> int:
        return self.ghosts + self.kings + self.cards + self.bonus


class Result(NamedTuple):
    ending: Ending
    scores: tuple[Score, ...]
    ranking: tuple[int, ...]
    """Seats, winner first."""
    turns: int

    @property
    def winner(self) -> int:
        return self.ranking[0]

    @property
    def tie_break(self) -> bool:
        """Whether turn order, not points, decided the winner."""
        return len(self.ranking) > 1 and self.scores[self.winner].total == self.scores[self.ranking[1]].total

    @property
    def solo_merit(self) -> tuple[int, int, int]:
        """Orders solo results, greater first: kings exorcised, then fewest turns, then score."""
        return self.scores[0].kings_exorcised, -self.turns, self.scores[0].total


def score(game: Game | View, seat: int) -> Score:
    player, cards = game.players[seat], game.cards
    kings = [cards.points[card] for card in player.trophies if card not in cards.ghosts]
    return Score(
        ghosts=sum([cards.points[card] for card in player.trophies if card in cards.ghosts]),
        kings=sum(kings),
        cards=sum([cards.points[card] for card in player.owned]),
        bonus=game.seat_bonus[seat],
        kings_exorcised=len(kings),
    )


def result(game: Game | View) -> Result | None:
    """None while the game runs."""
    if game.ending is None:
        return None
    seats = range(game.seat_count)
    scores = tuple(score(game, seat) for seat in seats)
    ranking = sorted(seats, key=lambda seat: (scores[seat].total, seat), reverse=True)
    return Result(game.ending, scores, tuple(ranking), game.turn)


def solo_rank(game: Game | View) -> int:
    """From 0, the best, to 5: three ranks for four kings in few turns, then four kings, three, or fewer."""
    kings = score(game, 0).kings_exorcised
    if kings < len(game.cards.kings):
        return 4 if kings == len(game.cards.kings) - 1 else 5
    return next((rank for rank, most in enumerate(game.cards.file.solo_turns) if game.turn <= most), 3)
