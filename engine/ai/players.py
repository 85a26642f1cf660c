"""The three levels: one planner, looking less or more far with plainer or finer judgement."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from engine.actions import END_TURN, Action
from engine.ai.planner import OutOfWork, Planner, Search
from engine.ai.weights import HARD, NORMAL, Weights
from engine.views import View

T = TypeVar("T")
Options = list[tuple[float, Action]]

ONE_MOVE = Search(moves=1, answers=1)
TWO_MOVES = Search(moves=2, work=250)
WHOLE_TURN = Search(moves=8, payments=3, answers=10, work=1500)
WHOLE_TURN_WITH_DRAWS = Search(moves=8, payments=3, answers=10, samples=4, work=3500)

# Each level falls back on its next search when one runs out of work.
NORMAL_SEARCHES = (TWO_MOVES,)
HARD_SEARCHES = (WHOLE_TURN_WITH_DRAWS, WHOLE_TURN, TWO_MOVES)
_LARGEST_HAND_PLANNED = 10  # beyond it, the whole turn would only burn its budget

# `easy` likes every card, and misjudges each move by a factor up to this far from 1.
_EASY = NORMAL._replace(dilution=0.0, thinning=0.5, item=0.6, artifact=0.6)
_EASY_BLUR = 0.9


def planned(view: View, weights: Weights, searches: tuple[Search, ...], ask: Callable[[Planner], T]) -> T:
    """The answer of the first search that fits its budget."""
    for search in searches:
        if search.moves <= TWO_MOVES.moves or len(view.hand) <= _LARGEST_HAND_PLANNED:
            with suppress(OutOfWork):
                return ask(Planner(view, weights, search))
    return ask(Planner(view, weights, ONE_MOVE))


def best(options: Options) -> tuple[float, Action]:
    return max(options, key=lambda option: option[0])


@dataclass(frozen=True, slots=True)
class Weighted:
    """A strategy that plays the best plan it finds, and leaves nothing to chance."""

    weights: Weights
    searches: tuple[Search, ...]

    def __call__(self, view: View, _chance: Random) -> Action:
        if not view.hand and view.question is None:
            return END_TURN
        return best(planned(view, self.weights, self.searches, Planner.options))[1]


def easy(view: View, chance: Random) -> Action:
    """One move at a time. It never passes up a gain, but often takes the smaller one."""
    options = Planner(view, _EASY, ONE_MOVE).options()
    return best([(value * (1 + chance.uniform(-_EASY_BLUR, _EASY_BLUR)), move) for value, move in options])[1]


# Two moves ahead with the cheapest payments, minding only its own deck.
normal = Weighted(NORMAL, NORMAL_SEARCHES)

# The whole turn, with tuned weights and an eye on what the next player is left.
hard = Weighted(HARD, HARD_SEARCHES)
