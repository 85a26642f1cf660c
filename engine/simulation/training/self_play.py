"""Play games to learn from."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.actions import BUY, END_TURN, Action
from engine.advice import affordable
from engine.ai.learned.features import Features
from engine.ai.learned.judgement import guided
from engine.ai.learned.network import Inputs, Network
from engine.ai.learned.traits import scale_of
from engine.ai.planner import Planner, Search
from engine.ai.weights import tuned_for
from engine.cards import CardSet
from engine.mechanics.counts import points_of
from engine.rules.moves import apply
from engine.rules.setup import new_game
from engine.state import Game
from engine.views import View, view

# This is far cheaper than `master`'s own search, so that thousands of games take minutes.
_SEARCH = Search(moves=3, breadth=(2, 1))
_WHIM = 1.5  # This is in points. Without a whim, a card that is never bought could never prove its worth.


class TurnEnd(NamedTuple):
    """This is the end of a turn, with an entry for each seat."""

    inputs: list[Inputs]
    playing: list[bool]
    """This tells whether the seat has a turn left."""
    gained: list[float]
    """This is the gain until the end of the next turn, in the set's mean ghosts."""


@dataclass(frozen=True, slots=True)
class Practice:
    network: Network | None
    """Until there is one, `hard`'s weights judge."""
    cards: CardSet
    seats: int
    seed: int

    def __call__(self) -> list[TurnEnd]:
        game, ends = new_game(self.seats, self.seed, self.cards)[0], []
        while game.ending is None:
            action = self._move(view(game, game.active))
            if action == END_TURN:
                ends.append(game.copy())
            apply(game, action)
        return [_turn(end, following) for end, following in zip(ends, [*ends[1:], game], strict=True)]

    def _move(self, seen: View) -> Action:
        if seen.question is None and not affordable(seen):
            return END_TURN
        # In a plain set the network is not told the score, so nobody here spares the last king when behind.
        planner = Planner(seen, tuned_for(seen)._replace(victory=0.0), _SEARCH)
        options = (guided(planner, self.network) if self.network else planner).options()
        return max(options, key=lambda option: option[0] + self._whim(seen, option[1]))[1]

    def _whim(self, seen: View, action: Action) -> float:
        """Return a liking for a card or an answer, which lasts one turn."""
        if action.verb is BUY:
            return _WHIM * _drawn(f"{self.seed} {seen.turn} {seen.market[action.place]}")
        return _WHIM / 2 * _drawn(f"{self.seed} {seen.turn} {action.picks}") if action.picks else 0.0


@lru_cache(maxsize=64)
def _drawn(occasion: str) -> float:
    return Random(occasion).gauss()


def _turn(end: Game, following: Game) -> TurnEnd:
    features, seats, point = Features(end), range(end.seat_count), scale_of(end.cards).point
    own = [sum(features.of_seat(seat), ()) for seat in seats]
    return TurnEnd(
        inputs=[features.table + own[seat] + own[seat - 1] for seat in seats],
        playing=[features.has_turn_left(seat) for seat in seats],
        gained=[(points_of(following, seat) - points_of(end, seat)) / point for seat in seats],
    )
