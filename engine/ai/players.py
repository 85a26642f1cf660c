"""Every AI player can be asked for a move by its name."""

from random import Random

from engine.actions import Action
from engine.ai.levels import LEVELS, Strategy
from engine.ai.rivals import RIVALS
from engine.ai.simple import baseline, random_player
from engine.views import View

STRATEGIES: dict[str, Strategy] = {
    "random": random_player,
    "baseline": baseline,
    **{level.value: strategy for level, strategy in LEVELS.items()},
    **{rival.value: character for rival, character in RIVALS.items()},
}


def decide(strategy: str, view: View, seed: int) -> Action:
    """Return the strategy's move for the viewer, whose turn it must be. Equal arguments give equal moves."""
    if strategy not in STRATEGIES:
        raise ValueError(f"unknown AI {strategy!r}; choose from {', '.join(STRATEGIES)}")
    if view.ending is not None or view.seat != view.active:
        raise ValueError("the viewer has no move to make")
    return STRATEGIES[strategy](view, Random(seed))
