"""Measure how far the one player of a challenge has come. All of it is public knowledge."""

from collections.abc import Callable

from engine.cards import Count
from engine.cards.abilities import Role
from engine.cards.challenge import Aim, Goal
from engine.mechanics.counts import AbilityMoment, points_of
from engine.state import Game
from engine.views import View

Measure = Callable[[Game | View, str], int]


def _counted(word: str, among: str = "") -> Measure:
    return lambda position, of: AbilityMoment.of(position).counted(Count(Role.PER, word, among=among or of))


def _stacks(position: Game | View, _of: str) -> int:
    cards = position.cards
    return len({cards[card].stack for card in position.players[0].trophies if card in cards.ghosts})


_MEASURES: dict[Aim, Measure] = {
    Aim.GHOSTS: _counted("trophies", "ghost"),
    Aim.KINGS: _counted("trophies", "king"),
    Aim.HUNT: _counted("trophies"),
    Aim.STACKS: _stacks,
    Aim.SWEEP: _counted("exorcised"),
    Aim.POINTS: lambda position, _of: points_of(position, 0),
    Aim.MERIT: lambda position, _of: sum(position.merit),
    Aim.COLLECT: _counted("owned"),
    Aim.SCHOOLS: _counted("schools"),
    Aim.BANISH: lambda position, _of: len(position.banished),
    Aim.TURNS: lambda position, _of: position.turn,
}


def _measure(position: Game | View, goal: Goal) -> int:
    if goal.aim in _MEASURES:
        return _MEASURES[goal.aim](position, goal.of)
    return position.variant_state.measure(goal.aim) if position.variant_state else 0


def progress(position: Game | View, goal: Goal) -> int:
    """Return the progress, up to what the goal asks."""
    return min(goal.count, _measure(position, goal))


def is_met(position: Game | View, goal: Goal) -> bool:
    measured = _measure(position, goal)
    return measured <= goal.count if goal.aim is Aim.TURNS else measured >= goal.count


def is_won(position: Game | View) -> bool:
    """Tell whether there is a goal, and it is met."""
    return position.cards.challenge is not None and is_met(position, position.cards.challenge.goal)


def stars(position: Game | View) -> tuple[bool, ...]:
    """Return which stars the challenge would earn if it ended now. The first is its goal."""
    challenge = position.cards.challenge
    assert challenge is not None
    reached = is_won(position)
    return (reached, *(reached and is_met(position, goal) for goal in challenge.stars))
