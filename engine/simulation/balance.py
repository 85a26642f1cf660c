"""Measuring a card set with `normal` self-play."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import NamedTuple

from engine.ai import STRATEGIES, Level
from engine.cards import CardSet, Pile
from engine.simulation.games import Record
from engine.simulation.matches import Match, play_match
from engine.simulation.plans import PLANS, DeckProfile, profile
from engine.simulation.rates import Rate
from engine.simulation.runner import Runner, run_here
from engine.simulation.seats import levelling_bonus, seat_wins, totals_of
from engine.state import MAX_PLAYERS, Ending
from engine.variants import SeatBonus

PLAYER_COUNTS = range(2, MAX_PLAYERS + 1)
DUELS = tuple(combinations(PLANS, 2))

# The shares of `normal`'s four-king solo games that should reach each of the three best ranks.
_SOLO_SHARES = (0.05, 0.25, 0.60)


class Table(NamedTuple):
    """The figures for one player count."""

    players: int
    lengths: list[int]
    """Each game's turns in all, sorted."""
    dead_turns: Rate
    endings: dict[Ending, Rate]
    seat_wins: list[Rate]
    bonus: tuple[int, ...]
    """The set's seat bonus."""
    seat_wins_with_bonus: list[Rate]
    fairest_bonus: tuple[int, ...]
    """The row that would have levelled these very games."""
    trio_lengths: dict[Pile, float]
    """The median length with each trio of heroes."""
    use: dict[int, Rate]
    """Per card: the games that took it, of those that offered it."""

    @property
    def median_length(self) -> float:
        return median(self.lengths)

    @property
    def turns_each(self) -> float:
        """The turns of the seat that gets fewest, in the median game."""
        return median(length // self.players for length in self.lengths)

    @property
    def trio_shift(self) -> float:
        """The most that a trio of heroes moves the median length, as a share of it."""
        return max(abs(length / self.median_length - 1) for length in self.trio_lengths.values())


class Solo(NamedTuple):
    four_kings: Rate
    turns: list[int]
    """The lengths of the games that felled all four, sorted."""

    @property
    def thresholds(self) -> tuple[int, ...]:
        """What these games suggest for the set's `solo_turns`."""
        return tuple(self.turns[int(share * len(self.turns))] for share in _SOLO_SHARES if self.turns)


@dataclass(frozen=True, slots=True)
class Balance:
    cards: CardSet
    tables: list[Table]
    duels: dict[tuple[str, str], Rate]
    """The first plan's wins against the second."""
    profiles: dict[str, DeckProfile]
    solo: Solo


def games_played(games: int) -> int:
    """How many games `measure` plays in all."""
    return games * len(PLAYER_COUNTS) + _half(games) * (len(DUELS) + 1)


def measure(cards: CardSet, games: int, seed: int, run: Runner = run_here) -> Balance:
    """Play `games` per player count, and half as many solo and per pair of plans."""
    normal = STRATEGIES[Level.NORMAL]
    tables = [
        table_of(play_match([normal] * count, games, seed, cards, run), cards) for count in PLAYER_COUNTS
    ]

    duels, decks = {}, defaultdict[str, list[Pile]](list)
    for pair in DUELS:
        match = play_match([PLANS[plan] for plan in pair], _half(games), seed, cards, run)
        duels[pair] = match.wins[0]
        for entrant, plan in enumerate(pair):
            decks[plan] += [
                record.decks[match.seat(entrant, game)] for game, record in enumerate(match.records)
            ]

    alone = play_match([normal], _half(games), seed, cards, run)
    won = sorted(record.result.turns for record in alone.records if record.result.ending is Ending.KINGS)
    profiles = {plan: profile(cards, final) for plan, final in decks.items()}
    return Balance(cards, tables, duels, profiles, Solo(alone.endings[Ending.KINGS], won))


def table_of(match: Match, cards: CardSet) -> Table:
    players, totals = match.entrants, totals_of(match.records)
    bonus = SeatBonus.points(cards, players)
    by_trio = defaultdict[Pile, list[int]](list)
    for record in match.records:
        by_trio[record.heroes].append(record.result.turns)
    return Table(
        players=players,
        lengths=sorted(record.result.turns for record in match.records),
        dead_turns=match.dead_turns,
        endings=match.endings,
        seat_wins=match.seat_wins,
        bonus=bonus,
        seat_wins_with_bonus=seat_wins(totals, bonus),
        fairest_bonus=levelling_bonus(totals),
        trio_lengths={trio: median(lengths) for trio, lengths in sorted(by_trio.items())},
        use=_use(match.records),
    )


def lowest_use(tables: Iterable[Table]) -> dict[int, Rate]:
    """Each card's use at the player count where it is lowest, the least used card first."""
    rates = sorted((pair for table in tables for pair in table.use.items()), key=lambda pair: pair[1].share)
    lowest: dict[int, Rate] = {}
    for card, rate in rates:
        lowest.setdefault(card, rate)
    return lowest


def _use(records: Sequence[Record]) -> dict[int, Rate]:
    offered = Counter(card for record in records for card in record.offered)
    taken = Counter(card for record in records for card in record.taken)
    return {card: Rate(taken[card], offered[card]) for card in sorted(offered)}


def _half(games: int) -> int:
    return (games + 1) // 2
