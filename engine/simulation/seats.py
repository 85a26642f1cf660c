"""Measure how fair the seats are, and find the bonus that levels them."""

from collections import Counter
from collections.abc import Sequence

from engine.simulation.games import SimulatedGame
from engine.simulation.rates import Rate

Totals = Sequence[tuple[int, ...]]

_LARGEST_BONUS = 99


def totals_of(records: Sequence[SimulatedGame]) -> Totals:
    return [tuple(score.total for score in record.result.scores) for record in records]


def seat_wins(totals: Totals, bonus: Sequence[int]) -> list[Rate]:
    """Score the same games with a bonus. This is exact only for players who never look at the score."""
    seats = range(len(bonus))
    won = Counter(max((game[seat] + bonus[seat], seat) for seat in seats)[1] for game in totals)
    return [Rate(won[seat], len(totals)) for seat in seats]


def worst_gap(wins: Sequence[Rate]) -> float:
    """Return how far the most unfair seat is from its fair share."""
    return max(abs(rate.share - 1 / len(wins)) for rate in wins)


def levelling_bonus(totals: Totals) -> tuple[int, ...]:
    """Hand the seat that wins least a point at a time, and keep the fairest row on the way."""
    bonus = [0] * len(totals[0])
    tried: dict[tuple[int, ...], float] = {}
    while (row := tuple(points - min(bonus) for points in bonus)) not in tried and max(row) <= _LARGEST_BONUS:
        wins = seat_wins(totals, row)
        tried[row] = worst_gap(wins)
        bonus[wins.index(min(wins))] += 1
    return min(tried, key=tried.__getitem__)
