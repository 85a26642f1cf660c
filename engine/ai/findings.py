"""Judge a decision in hindsight: find a clearly better move, what it gains, and why."""

from collections import Counter
from typing import NamedTuple

from engine.actions import Action
from engine.ai.appraisal import turns_left
from engine.ai.levels import WHOLE_TURN, Level
from engine.ai.lines import TurnLine, TurnPlan, line_after, plan_of
from engine.ai.planner import Planner
from engine.ai.players import decide
from engine.ai.reasons import Ground, Why, advantages
from engine.ai.team import planner_for
from engine.ai.weights import tuned_for
from engine.rules.ledger import bonus_for_owning
from engine.views import PlayerView, View

CLEAR_GAIN = 3.0
"""This is in points. A smaller difference may be the estimate's own error."""
MOST_REASONS = 3

# Only two moves are valued, so the search can be wider, and miss no good turn that follows the one played.
_THOROUGH = WHOLE_TURN._replace(payments=3, breadth=(12, 6, 3, 1))


class BetterMove(NamedTuple):
    played: TurnPlan
    better: TurnPlan
    gain: float
    """This estimate counts the points of this turn and those that come later."""
    reasons: tuple[Ground, ...]


def better_move(view: View, played: Action, seed: int) -> tuple[Action, float] | None:
    """Return `hard`'s move and its estimated gain in points, where it clearly beats the legal move `played`.

    Each move is valued by the best turn that can follow it, so the order of moves alone is no fault.
    """
    found = judge(view, played, seed)
    return None if found is None else (found.better.action, found.gain)


def judge(view: View, played: Action, seed: int, at_end: PlayerView | None = None) -> BetterMove | None:
    """Find a clearly better move for which a reason can be given.

    `at_end` is what the player held when the game was over. It may add a reason, and never changes the
    verdict, which rests only on what the player could see.
    """
    advised = decide(Level.HARD, view, seed)
    if advised == played:
        return None
    tuned = tuned_for(view)
    planner = planner_for(view, tuned, _THOROUGH)
    if (lead := planner.value(advised) - planner.value(played)) <= 0:
        return None
    better, worse = line_after(planner, advised), line_after(planner, played)
    progress = _progress(planner, better) - _progress(planner, worse)
    if lead + progress < CLEAR_GAIN:
        return None
    # `hard` steers by these too, but they are not points that a player gains.
    in_points = tuned._replace(ghost=0.0, king=0.0, purchase=0.0, card_points=1.0, victory=0.0)
    counter = planner_for(view, in_points, _THOROUGH)
    gain = counter.value(advised) - counter.value(played) + progress
    if gain < CLEAR_GAIN or not (reasons := advantages(planner, better, worse)):
        return None
    reasons = [*_spared(advised, played, better), *reasons][:MOST_REASONS]
    reasons += _in_hindsight(view, better, worse, at_end) if at_end else []
    return BetterMove(plan_of(played, worse), plan_of(advised, better), gain, tuple(reasons))


def _progress(planner: Planner, line: TurnLine) -> float:
    """Estimate what the cards owned already will yet score, as by a school's threshold.

    The planner counts this only for the cards that a line gains.
    """
    player = planner.view.players[planner.view.active]
    to_come = line.points_to_come(turns_left(planner.view, planner.weights))
    return sum([to_come.get(card, 0.0) for card in set(player.owned + player.trophies)])


def _spared(advised: Action, played: Action, better: TurnLine) -> list[Ground]:
    """Name the cards that the move played used up, and that the better turn needs for a later payment."""
    later = Counter(card for move in better.moves[1:] for card in move.payment)
    needed = tuple(((Counter(played.payment) - Counter(advised.payment)) & later).elements())
    same_target = advised[:2] == played[:2]
    return [Ground(Why.SPARES, needed)] if needed and same_target else []


def _in_hindsight(view: View, better: TurnLine, worse: TurnLine, at_end: PlayerView) -> list[Ground]:
    missed = [card for card in better.gained - worse.gained if card not in at_end.owned]
    bonuses = {card: bonus_for_owning(view.cards, at_end.owned, at_end.trophies, card) for card in missed}
    best = max(bonuses, key=bonuses.__getitem__, default=None)
    return [Ground(Why.HINDSIGHT, (best,), bonuses[best])] if best is not None and bonuses[best] > 0 else []
