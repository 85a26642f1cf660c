"""Every round of a round robin is planned before the first."""

from itertools import count
from math import comb
from random import Random

from bot.club.table_sizes import table_sizes
from bot.features.league.pairing.meetings import Seating, meetings
from bot.features.league.pairing.mixing import mixed
from bot.features.league.pairing.seat_order import seated

_SWAPS_PER_PAIR = 600
_FIRST_MEETING_GAIN, _EAGER_GAIN = 1.25, 4
"""The first finds the evenest plans. The second may save a round where most pairs meet again."""


def round_robin(players: int, size: int, seed: int) -> list[Seating]:
    """Plan as few rounds as can be found in which everyone meets everyone, with few second meetings."""
    chance = Random(seed)
    rounds = _circle(players) if size == 2 else _covering(players, size, chance)
    drawn = chance.sample(range(players), players)
    return seated([tuple(tuple(drawn[at] for at in table) for table in each) for each in rounds], (), chance)


def fewest_rounds(players: int, size: int) -> int:
    """Return the fewest rounds in which everyone could meet everyone, by counting alone."""
    sizes = table_sizes(players, size)
    return max(
        -(-comb(players, 2) // sum(comb(each, 2) for each in sizes)), -(-(players - 1) // (sizes[0] - 1))
    )


def _circle(players: int) -> list[Seating]:
    """In round r those meet whose numbers add up to 2r. Whoever is left plays the last player, or rests."""
    ring = players - 1 + players % 2
    return [
        (
            *(((turn + step) % ring, (turn - step) % ring) for step in range(1, ring // 2 + 1)),
            (turn, *range(ring, players)),
        )
        for turn in range(ring)
    ]


def _covering(players: int, size: int, chance: Random) -> list[Seating]:
    pairs = comb(players, 2)

    def attempt(rounds: int, gain: float) -> list[Seating]:
        def cost(_one: int, _other: int, times: int) -> float:
            return times**2 / 2 if times else -gain

        start = [_diagonals(players, size, slope) for slope in range(rounds)]
        return mixed(start, (), cost, chance, swaps=_SWAPS_PER_PAIR * pairs, heat=(0.7, 0.2))

    fewest = fewest_rounds(players, size)
    plans = (attempt(rounds, _FIRST_MEETING_GAIN) for rounds in count(fewest))
    plan = next(each for each in plans if len(meetings(each)) == pairs)
    if len(plan) > fewest:
        met = meetings(shorter := attempt(len(plan) - 1, _EAGER_GAIN))
        if len(met) == pairs and max(met.values()) <= max(meetings(plan).values()):
            return shorter
    return plan


def _diagonals(players: int, size: int, slope: int) -> Seating:
    """Seat the players along lines through a grid. This alone is perfect for 9 at three and 25 at five."""
    tables = len(table_sizes(players, size))
    if slope == tables and players == tables * tables:
        return tuple(tuple(range(row * tables, (row + 1) * tables)) for row in range(tables))
    return tuple(
        tuple(player for player in range(players) if (player + player // tables * slope) % tables == table)
        for table in range(tables)
    )
