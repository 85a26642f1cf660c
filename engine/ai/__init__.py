"""AI players. Each is a function of a view and its own chance, never of the game's secrets."""

from collections.abc import Callable
from random import Random

from engine.actions import Action
from engine.ai.simple import baseline, random_player
from engine.views import View

Strategy = Callable[[View, Random], Action]

STRATEGIES: dict[str, Strategy] = {"random": random_player, "baseline": baseline}

__all__ = ["STRATEGIES", "Strategy"]
