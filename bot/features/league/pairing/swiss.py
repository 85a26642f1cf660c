"""In a Swiss round, players meet others who have done about as well and whom they have not met."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, combinations, pairwise
from random import Random

from bot.club.table_sizes import table_sizes
from bot.features.league.pairing.meetings import Seating, meetings
from bot.features.league.pairing.mixing import mixed
from bot.features.league.pairing.seat_order import SeatsHad, seated

Pair = tuple[int, int]

_BYE = -1
"""The bye is an extra player whom, like any other, nobody meets twice."""
_NEIGHBOURS = 24
_OTHER_PAIRINGS, _TRIAL_RUNS = 30, 8
_SWAPS_PER_PLAYER = 1000


def swiss_round(
    points: Mapping[int, int], past: Sequence[Seating], size: int, rounds_after: int, seed: int
) -> Seating | None:
    """Pair the players in `points`, which lists the best first. Return None if two would duel again."""
    chance = Random(seed)
    if len(points) < 2:
        return None
    tables = _duels(points, past, rounds_after, chance) if size == 2 else _groups(points, past, size, chance)
    if tables is None:
        return None
    place = {player: at for at, player in enumerate(points)}
    top_first = sorted(tables, key=lambda table: (len(table) == 1, min(map(place.__getitem__, table))))
    return seated([tuple(top_first)], past, chance)[0]


def _groups(points: Mapping[int, int], past: Sequence[Seating], size: int, chance: Random) -> Seating:
    ranked, spread = list(points), max(points.values()) - min(points.values()) or 1
    ends = accumulate(table_sizes(len(ranked), size), initial=0)
    in_order = tuple(tuple(ranked[start:end]) for start, end in pairwise(ends))

    def cost(one: int, other: int, times: int) -> float:
        return times + ((points[one] - points[other]) / spread) ** 2 / 10

    swaps = _SWAPS_PER_PLAYER * len(ranked)
    return mixed([in_order], past, cost, chance, swaps=swaps, heat=(0.2, 0.0001))[0]


def _duels(
    points: Mapping[int, int], past: Sequence[Seating], rounds_after: int, chance: Random
) -> Seating | None:
    players = [*points, *[_BYE] * (len(points) % 2)]
    place, lead = {player: at for at, player in enumerate(players)}, SeatsHad(past).lead
    met = meetings(tuple((*table, _BYE)[:2] for table in tables) for tables in past)
    free = [pair for pair in combinations(players, 2) if not met[frozenset(pair)]]

    def cost(pair: Pair) -> int:
        """Weigh, in this order: a low bye, no seat lead of three, like points, even seats, like places."""
        one, other = pair
        if other == _BYE:
            return -place[one] * 10**17
        owed = min(abs(lead[one]), abs(lead[other])) // 12 if lead[one] * lead[other] > 0 else 0
        apart = (points[one] - points[other]) ** 2
        return (owed > 1) * 10**14 + apart * 10**7 + owed * 10**4 + place[other] - place[one]

    # Matching takes cubic time, and far neighbours are hardly ever needed.
    near = [(one, other) for one, other in free if other == _BYE or place[other] - place[one] <= _NEIGHBOURS]
    best = _matching(players, near, cost) or _matching(players, free, cost)
    if best is None:
        return None
    pairs = _leaving_a_way_on(players, free, cost, best, rounds_after, chance)
    return tuple(tuple(player for player in pair if player != _BYE) for pair in pairs)


def _leaving_a_way_on(
    players: list[int],
    free: list[Pair],
    cost: Callable[[Pair], int],
    best: list[Pair],
    rounds: int,
    chance: Random,
) -> list[Pair]:
    """Among few players the best pairing may leave none for a later round. Then a pair is given up."""
    pairs, allowed = best, free
    for _ in range(_OTHER_PAIRINGS):
        if any(_lasts(players, _without(free, pairs), rounds, chance) for _ in range(_TRIAL_RUNS)):
            return pairs
        allowed = _without(allowed, [chance.choice([pair for pair in pairs if _BYE not in pair])])
        other = _matching(players, allowed, cost)
        pairs, allowed = (other, allowed) if other else (best, free)
    return best


def _lasts(players: list[int], free: list[Pair], rounds: int, chance: Random) -> bool:
    """Say whether random pairing gets through so many rounds, or all that everyone has opponents for."""
    fewest = min(sum(player in pair for pair in free) for player in players)
    rounds = min(rounds, fewest)
    if fewest - rounds + 1 >= len(players) / 2:
        return True  # By Dirac's theorem, all can be paired while each can meet half of the others.
    for _ in range(rounds):
        if (pairs := _matching(players, free, lambda _: chance.randrange(1000))) is None:
            return False
        free = _without(free, pairs)
    return True


def _without(pairs: list[Pair], used: list[Pair]) -> list[Pair]:
    gone = set(used)
    return [pair for pair in pairs if pair not in gone]


def _matching(players: list[int], allowed: list[Pair], cost: Callable[[Pair], int]) -> list[Pair] | None:
    """Find the cheapest matching that pairs everyone."""
    import networkx  # It is imported here so that only the worker pays for its memory.

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost(pair)) for pair in allowed)
    matched = networkx.min_weight_matching(graph)
    pairs = [pair for pair in allowed if pair in matched or pair[::-1] in matched]
    return pairs if 2 * len(pairs) == len(players) else None
