"""Judging a move in hindsight, from only what its player could see."""

from engine.actions import Action
from engine.ai.levels import WHOLE_TURN, Level, decide
from engine.ai.planner import Planner
from engine.ai.weights import HARD, Weights
from engine.views import View

CLEAR_GAIN = 3.0  # points; a smaller difference may be the estimate's own error

# Only two moves are valued, so the search can be wider, and miss no good turn that follows the one played.
_THOROUGH = WHOLE_TURN._replace(payments=3, breadth=(12, 6, 3, 1))

# `hard` steers by these too, but they are not points that a player gains.
_POINTS_ONLY = HARD._replace(ghost=0.0, king=0.0, purchase=0.0, card_points=1.0, victory=0.0)


def better_move(view: View, played: Action, seed: int) -> tuple[Action, float] | None:
    """`hard`'s move and its estimated gain in points, where it clearly beats the legal move `played`.

    Each move is valued by the best turn that can follow it, so the order of moves alone is no fault.
    """
    advised = decide(Level.HARD, view, seed)
    if advised == played:
        return None

    def gain(weights: Weights) -> float:
        planner = Planner(view, weights, _THOROUGH)
        return planner.value(advised) - planner.value(played)

    if gain(HARD) < CLEAR_GAIN:
        return None
    points = gain(_POINTS_ONLY)
    return (advised, points) if points >= CLEAR_GAIN else None
