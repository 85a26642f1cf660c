"""Measure whether it pays to pick a plan for the draw, and not by a fixed order of favourites.

Both players learn from the same duels between plans. One keeps only how strong each plan is over all. The
other also keeps how each king, hero and other school changes that. They then meet on new draws.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from random import Random
from typing import NamedTuple

from engine.actions import Action
from engine.ai.levels import Weighted
from engine.cards import Pool
from engine.simulation.duels import DuelOutcome, Duels
from engine.simulation.games import features_of
from engine.simulation.matches import play_match
from engine.simulation.plans import Leaning, plans_of
from engine.simulation.rates import Rate
from engine.simulation.runner import Runner
from engine.views import View

_PASSES = 12
_DOUBT = 60
"""A feature is taken to have made no difference in so many further games, since few games mislead."""


class Opinion(NamedTuple):
    """This is the margin in points that a plan is expected to win by."""

    usual: float
    shifts: Mapping[str, float]
    """The shifts are kept by the feature of a table that adds it."""

    def at(self, table: frozenset[str]) -> float:
        return self.usual + fsum([self.shifts.get(feature, 0.0) for feature in table])


class Reading(NamedTuple):
    wins: Rate
    """These are the wins of the player who reads the table."""
    favourites: list[str]
    """This is the other player's order."""
    opinions: dict[str, Opinion]


@dataclass(frozen=True, slots=True)
class Picking:
    """This strategy follows the plan that it thinks best of those that the draw holds."""

    plans: Mapping[str, Leaning]
    opinions: Mapping[str, Opinion]

    def __call__(self, view: View, chance: Random) -> Action:
        return self.plans[self.plan_for(features_of(view))](view, chance)

    def plan_for(self, table: frozenset[str]) -> str:
        return max(filter(table.__contains__, self.plans), key=lambda plan: self.opinions[plan].at(table))


def read_tables(pool: Pool, duels: Duels, level: Weighted, games: int, seed: int, run: Runner) -> Reading:
    plans = {
        plan: Leaning(level, frozenset(pool.catalogue[card].id for card in own), duels.profiles[plan].lean)
        for plan, own in plans_of(pool).items()
    }
    outcomes = {plan: profile.outcomes for plan, profile in duels.profiles.items()}
    opinions = {plan: opinion_of(own) for plan, own in outcomes.items()}
    habits = {plan: Opinion(fsum([o.margin for o in own]) / len(own), {}) for plan, own in outcomes.items()}
    # These draws name no school in advance, so they are a series that the duels did not use.
    match = play_match([Picking(plans, opinions), Picking(plans, habits)], games, seed, pool, run)
    return Reading(match.wins[0], sorted(habits, key=lambda plan: -habits[plan].usual), opinions)


def opinion_of(outcomes: Sequence[DuelOutcome]) -> Opinion:
    """Fit the margins by ridge regression, a feature at a time."""
    games_with = defaultdict[str, list[int]](list)
    for game, outcome in enumerate(outcomes):
        for feature in sorted(outcome.table):
            games_with[feature].append(game)
    left, usual = [float(outcome.margin) for outcome in outcomes], 0.0
    shifts = dict.fromkeys(games_with, 0.0)
    for _ in range(_PASSES):
        step = fsum(left) / len(left)
        usual, left = usual + step, [margin - step for margin in left]
        for feature, games in games_with.items():
            step = (fsum([left[game] for game in games]) - _DOUBT * shifts[feature]) / (len(games) + _DOUBT)
            shifts[feature] += step
            for game in games:
                left[game] -= step
    return Opinion(usual, shifts)
