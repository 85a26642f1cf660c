"""Measure what each card is worth. Both players are given random cards, and the margin is explained.

Winners own good cards partly because they were winning. A gift is chance alone, so what follows is its doing.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.ai import Strategy
from engine.cards import CardSet
from engine.simulation.games import SimulatedGame
from engine.simulation.matches import deal_seed
from engine.simulation.plans import wares
from engine.simulation.runner import Job

_ROUNDS_WITH_GIFTS = 4
_PASSES = 20  # The gifts are nearly independent, so the fit settles in a few rounds.


class Worth(NamedTuple):
    points: float
    """This is the lead that a gift of the card brings by the end, above that of an average card."""
    error: float
    """This is the standard error of that."""


def gift_jobs(cards: CardSet, player: Strategy, games: int, seed: int) -> list[Job]:
    chance, for_sale = Random(deal_seed("gifts", seed, 0)), [card.index for card in wares(cards)]
    return [
        Job(
            (player, player),
            deal_seed("game with gifts", seed, game),
            cards,
            gifts=tuple(tuple(chance.choices(for_sale, k=2)) for _ in range(_ROUNDS_WITH_GIFTS)),
        )
        for game in range(games)
    ]


def explain(jobs: Sequence[Job], records: Sequence[SimulatedGame]) -> dict[int, Worth]:
    """Fit the first seat's margin to how many more of each card it was given.

    The fit is by least squares, a card at a time.
    """
    surplus = defaultdict[int, dict[int, int]](dict)
    for game, job in enumerate(jobs):
        given = Counter(first for first, _ in job.gifts)
        given.subtract(second for _, second in job.gifts)
        for card in filter(given.__getitem__, given):
            surplus[card][game] = given[card]
    weight = {card: sum(more**2 for more in games.values()) for card, games in surplus.items()}
    left = [float(record.result.scores[0].total - record.result.scores[1].total) for record in records]
    points = dict.fromkeys(sorted(surplus), 0.0)
    for _ in range(_PASSES):
        going_first = fmean(left)
        left = [margin - going_first for margin in left]
        for card, games in surplus.items():
            step = sum(left[game] * more for game, more in games.items()) / weight[card]
            points[card] += step
            for game, more in games.items():
                left[game] -= step * more
    spare_games, average = len(left) - len(points), fmean(points.values() or [0])
    luck = sqrt(sum(margin**2 for margin in left) / spare_games) if spare_games > 0 else inf
    return {card: Worth(points[card] - average, luck / sqrt(weight[card])) for card in points}
