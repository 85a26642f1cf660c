"""Every round of a round robin, planned before the first."""

from itertools import count
from math import comb
from random import Random

from bot.club.league.pairing.meetings import Seating, meetings, table_sizes
from bot.club.league.pairing.mixing import mixed
from bot.club.league.pairing.seat_order import seated

_SWAPS_PER_PAIR = 600


def round_robin(players: int, size: int, seed: int) -> list[Seating]:
    """As few rounds as were found to let everyone meet everyone, with as few second meetings."""
    chance = Random(seed)
    rounds = _circle(players) if size == 2 else _covering(players, size, chance)
    drawn = chance.sample(range(players), players)
    return seated([tuple(tuple(drawn[at] for at in table) for table in each) for each in rounds], (), chance)


def fewest_rounds(players: int, size: int) -> int:
    """In which everyone could meet everyone, by counting alone."""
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

    def attempt(rounds: int) -> list[Seating]:
        start = [_diagonals(players, size, slope) for slope in range(rounds)]
        return mixed(start, (), _meeting_cost, chance, swaps=_SWAPS_PER_PAIR * pairs, heat=(0.7, 0.2))

    return next(
        plan for plan in map(attempt, count(fewest_rounds(players, size))) if len(meetings(plan)) == pairs
    )


def _meeting_cost(_one: int, _other: int, times: int) -> float:
    return times**2 / 2 if times else -1.25


def _diagonals(players: int, size: int, slope: int) -> Seating:
    """Lines through a grid of the players. For 9 at three and 25 at five, these alone are perfect."""
    tables = len(table_sizes(players, size))
    if slope == tables and players == tables * tables:
        return tuple(tuple(range(row * tables, (row + 1) * tables)) for row in range(tables))
    return tuple(
        tuple(player for player in range(players) if (player + player // tables * slope) % tables == table)
        for table in range(tables)
    )
