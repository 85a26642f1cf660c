"""Work out scores and the result (rules 24 and 27)."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.mechanics.counts import points_of
from engine.state import Ending, Game, Score
from engine.variants import Solo, combined
from engine.views import View


class Result(NamedTuple):
    ending: Ending
    scores: tuple[Score, ...]
    ranking: tuple[int, ...]
    """These are the seats, winner first."""
    turns: int

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ranking[:1]

    @property
    def winner(self) -> int:
        return self.ranking[0]

    @property
    def tie_break(self) -> bool:
        """Tell whether turn order, not points, decided the winner."""
        by_points = len(self.ranking) > 1 and self.ending is not Ending.FORFEIT
        return by_points and self.scores[self.winner].total == self.scores[self.ranking[1]].total


class TeamResult(Result):
    """The table won or lost as one, and the ranking is only the order of the seats."""

    __slots__ = ()

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ranking if self.ending is Ending.KINGS else ()

    @property
    def tie_break(self) -> bool:
        return False


def score(game: Game | View, seat: int) -> Score:
    player, cards = game.players[seat], game.cards
    kings = [cards.points[card] for card in player.trophies if card not in cards.ghosts]
    ghosts = sum([cards.points[card] for card in player.trophies if card in cards.ghosts])
    return Score(
        ghosts=ghosts,
        kings=sum(kings),
        cards=points_of(game, seat) - ghosts - sum(kings),
        bonus=game.seat_bonus[seat],
        kings_exorcised=len(kings),
    )


def result(game: Game | View) -> Result | None:
    """Return the result, or None while the game runs."""
    return None if game.ending is None else _ranked(game, game.ending)


def result_by_forfeit(game: Game | View, forfeits: Sequence[int]) -> Result:
    """Return the game as it stands, with these seats last whatever their score, the first of them lowest."""
    standing = _ranked(game, Ending.FORFEIT)
    stayed = [seat for seat in standing.ranking if seat not in forfeits]
    return standing._replace(ranking=(*stayed, *reversed(forfeits)))


def _ranked(game: Game | View, ending: Ending) -> Result:
    seats = range(game.seat_count)
    scores = tuple(score(game, seat) for seat in seats)
    merit = combined(game.variants).merit
    ranking = sorted(seats, key=lambda seat: merit(scores[seat], seat, game.turn), reverse=True)
    return (TeamResult if game.switches.together else Result)(ending, scores, tuple(ranking), game.turn)


def solo_rank(game: Game | View) -> int:
    return Solo().rank(game.cards, score(game, 0), game.turn)
