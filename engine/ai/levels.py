"""The AI players by name."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from engine.actions import Action
from engine.ai.players import easy, hard, normal
from engine.ai.simple import baseline, random_player
from engine.views import View

Strategy = Callable[[View, Random], Action]


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


STRATEGIES: dict[str, Strategy] = {
    "random": random_player,
    "baseline": baseline,
    Level.EASY.value: easy,
    Level.NORMAL.value: normal,
    Level.HARD.value: hard,
}


def decide(strategy: str, view: View, seed: int) -> Action:
    """The strategy's move for the viewer, whose turn it must be. Equal arguments give equal moves."""
    if strategy not in STRATEGIES:
        raise ValueError(f"unknown AI {strategy!r}; choose from {', '.join(STRATEGIES)}")
    if view.ending is not None or view.seat != view.active:
        raise ValueError("the viewer has no move to make")
    return STRATEGIES[strategy](view, Random(seed))
