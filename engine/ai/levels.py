"""The AI players. The levels are one planner, looking less or more far with plainer or finer judgement."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from engine.actions import END_TURN, Action
from engine.advice import affordable
from engine.ai.planner import Search
from engine.ai.simple import baseline, random_player
from engine.ai.team import planner_for
from engine.ai.weights import HARD, NORMAL, Weights
from engine.views import View

Strategy = Callable[[View, Random], Action]

ONE_MOVE = Search(moves=1, answers=1)
TWO_MOVES = Search(moves=2)
WHOLE_TURN = Search(moves=8, payments=2, answers=6, samples=4, breadth=(8, 2, 1))

# `easy` likes every card, and misjudges each move by a factor up to this far from 1.
_EASY = NORMAL._replace(dilution=0.0, thinning=0.5, item=0.6, artifact=0.6)
_EASY_BLUR = 0.9


def _best(options: list[tuple[float, Action]]) -> Action:
    return max(options, key=lambda option: option[0])[1]


@dataclass(frozen=True, slots=True)
class Weighted:
    """A strategy that plays the best plan it finds, and leaves nothing to chance."""

    weights: Weights
    search: Search

    def __call__(self, view: View, _chance: Random) -> Action:
        if view.question is None and not affordable(view):
            return END_TURN
        return _best(planner_for(view, self.weights, self.search).options())


def easy(view: View, chance: Random) -> Action:
    """One move at a time. It never passes up a gain, but often takes the smaller one."""
    options = planner_for(view, _EASY, ONE_MOVE).options()
    return _best([(value * (1 + chance.uniform(-_EASY_BLUR, _EASY_BLUR)), move) for value, move in options])


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    TOUGH = "tough"
    HARD = "hard"
    MASTER = "master"


STRATEGIES: dict[str, Strategy] = {
    "random": random_player,
    "baseline": baseline,
    Level.EASY.value: easy,
    Level.NORMAL.value: Weighted(NORMAL, TWO_MOVES),
    Level.TOUGH.value: Weighted(HARD, TWO_MOVES),
    Level.HARD.value: Weighted(HARD, WHOLE_TURN),
    Level.MASTER.value: Weighted(HARD, WHOLE_TURN._replace(payments=3, breadth=(12, 4, 2, 1))),
}


def decide(strategy: str, view: View, seed: int) -> Action:
    """The strategy's move for the viewer, whose turn it must be. Equal arguments give equal moves."""
    if strategy not in STRATEGIES:
        raise ValueError(f"unknown AI {strategy!r}; choose from {', '.join(STRATEGIES)}")
    if view.ending is not None or view.seat != view.active:
        raise ValueError("the viewer has no move to make")
    return STRATEGIES[strategy](view, Random(seed))
