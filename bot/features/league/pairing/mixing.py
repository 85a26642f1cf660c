"""No matching can fill tables of three or more (the social golfer problem), so players are swapped."""

import math
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from bot.features.league.pairing.meetings import Seating, meetings

MeetingCost = Callable[[int, int, int], float]
"""It prices a meeting of two players who meet so many times besides. A needless one should cost about 1."""


def mixed(
    rounds: Sequence[Seating],
    past: Sequence[Seating],
    cost: MeetingCost,
    chance: Random,
    *,
    swaps: int,
    heat: tuple[float, float],
) -> list[Seating]:
    """Find a cheap arrangement by simulated annealing, while `heat` falls from one value to the other."""
    plan = [[list(table) for table in tables] for tables in rounds]
    if len(plan[0]) == 1:
        return list(rounds)
    count = 1 + max(player for tables in (*past, *rounds) for table in tables for player in table)
    met, known = [[0] * count for _ in range(count)], meetings([*past, *rounds])
    for one, other in combinations(range(count), 2):
        met[one][other] = met[other][one] = known[frozenset((one, other))]

    def change(player: int, old: list[int], new: list[int]) -> float:
        times = met[player]
        gained = sum([cost(player, other, times[other]) for other in new])
        return gained - sum([cost(player, other, times[other] - 1) for other in old])

    def move(player: int, old: list[int], new: list[int]) -> None:
        for others, step in ((old, -1), (new, 1)):
            for other in others:
                met[player][other] += step
                met[other][player] += step

    best, above_best = list(rounds), 0.0
    for swap in range(swaps):
        here, there = chance.sample(chance.choice(plan), 2)
        one, other = here.pop(chance.randrange(len(here))), there.pop(chance.randrange(len(there)))
        dearer = change(one, here, there) + change(other, there, here)
        temperature = heat[0] * (heat[1] / heat[0]) ** (swap / swaps)
        if dearer <= 0 or chance.random() < math.exp(-dearer / temperature):
            move(one, here, there)
            move(other, there, here)
            one, other, above_best = other, one, above_best + dearer
        here.append(one)
        there.append(other)
        if above_best < -1e-9:
            best, above_best = [tuple(map(tuple, tables)) for tables in plan], 0
    return best
