"""Let an AI finish a game that its players did not."""

from engine.actions import Action
from engine.ai.levels import Level
from engine.ai.players import decide
from engine.rules.moves import apply
from engine.state import Game
from engine.views import view

MOST_MOVES = 1000
"""Whoever gets the moves has to apply them. A whole game on a shipped set has fewer than half as many."""


def remaining_actions(game: Game, seed: int) -> list[Action]:
    """Play every seat to the end with `normal`. A game that needs more than `MOST_MOVES` gets none."""
    game, actions = game.copy(), list[Action]()
    while game.ending is None:
        if len(actions) == MOST_MOVES:
            return []
        actions.append(decide(Level.NORMAL, view(game, game.active), seed + len(actions)))
        apply(game, actions[-1])
    return actions
