"""Check a card set in a minute, and name the cards that stand out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations
from math import inf
from statistics import median
from typing import NamedTuple

from engine.ai.levels import ONE_MOVE, Weighted
from engine.cards import CardSet, Pile
from engine.simulation.balance import table_of
from engine.simulation.gifts import Worth, explain, gift_jobs
from engine.simulation.loops import Loop, search_loops
from engine.simulation.matches import play_match
from engine.simulation.plans import refills, wares
from engine.simulation.rates import Estimate, Rate
from engine.simulation.runner import Runner, run_here
from engine.simulation.targets import LEAST_USE, MOST_EXORCISMS

_GIFT_GAMES_PER_PLAIN = 15
_LOOPS_SOUGHT, _CLIMBS = 3, 4
_MOVES_PER_GAME, _FEWEST_MOVES = 15, 4500  # These moves are counted for each climb.

_TOLERANCE = 0.05  # This is a share of the points on all ghosts and kings.
_BEYOND_CHANCE = 3.3  # So many standard errors flag one card in a thousand by chance.
_SELLING_WELL = 2 / 3
_POINTS_FACTOR = 2.5
_SPARE_POWER = 0.75  # This is a share of a typical card's.
_LEAST_HERO_USE, _MOST_HERO_USE = 0.05, 0.80


class Fault(Enum):
    """Each comment names the figure that a finding gives for the fault."""

    BARGAIN = auto()  # points above what its price should buy
    OVERPRICED = auto()  # points below that
    UNSOLD = auto()  # the share of games that bought it
    MIGHTY = auto()  # power
    RICH = auto()  # points
    POOR = auto()
    OVERUSED_HERO = auto()  # the share of turns that used it
    UNUSED_HERO = auto()


TOO_STRONG = frozenset({Fault.BARGAIN, Fault.MIGHTY, Fault.RICH, Fault.OVERUSED_HERO})


class BalanceFinding(NamedTuple):
    card: int
    fault: Fault
    figure: float
    fair: int | None = None
    """This is the price, or the points, that would put it in line; None if the set has no such price."""


class Engine(NamedTuple):
    loop: Loop
    drivers: Pile
    """These are the cards that keep its hand full."""


class Diagnosis(NamedTuple):
    findings: list[BalanceFinding]
    engines: list[Engine]
    sensitivity: float
    """This tells by how many points a typical card must be out of line to be named."""


def games_in_a_minute(cards: CardSet) -> int:
    """Return how many games two cores play in a minute.

    Counts and conditions make a game about three times as slow.
    """
    return 1200 if cards.plain else 450


def quick_jobs(games: int) -> int:
    """Return the most jobs that `diagnose` runs."""
    return games + _plain_games(games) + _LOOPS_SOUGHT * _CLIMBS


def diagnose(cards: CardSet, level: Weighted, games: int, seed: int, run: Runner = run_here) -> Diagnosis:
    # Looking one move ahead gives twice the games. Heroes take foresight, so plain games judge them.
    jobs = gift_jobs(cards, replace(level, search=ONE_MOVE), games, seed)
    worths = explain(jobs, run(jobs))
    table = table_of(play_match([level] * 2, _plain_games(games), seed, cards, run), cards)
    findings: dict[int, BalanceFinding] = {}
    measured = (*judge_wares(cards, worths, table.use), *judge_heroes(table.hero_use))
    for finding in (*measured, *judge_power(cards), *judge_points(cards)):
        findings.setdefault(finding.card, finding)
    errors = [worth.error for worth in worths.values()]
    engines = list(find_engines(cards, seed, max(_FEWEST_MOVES, _MOVES_PER_GAME * games), run))
    return Diagnosis(list(findings.values()), engines, _bar(cards, median(errors or [inf])))


def judge_wares(
    cards: CardSet, worths: Mapping[int, Worth], use: Mapping[int, Rate]
) -> Iterator[BalanceFinding]:
    """Judge by the set's own going rate, so that a set of strong cards is as good as a set of weak ones."""
    offers = [(cards.cost[card], worth.points) for card, worth in worths.items()]
    base, rate = _going_rate(offers)
    in_line = [(price, worth) for price, worth in offers if abs(worth - base - rate * price) < _bar(cards, 0)]
    base, rate = _going_rate(in_line or offers)
    for card, worth in worths.items():
        excess, bought = worth.points - base - rate * cards.cost[card], use.get(card, Rate(0, 0))
        price = round(cards.cost[card] + excess / rate) if rate else 0
        fair = price if min(offers)[0] <= price <= max(offers)[0] else None
        if excess > _bar(cards, worth.error):
            yield BalanceFinding(card, Fault.BARGAIN, excess, fair)
        # Gifts come early. A card that makes a poor one and yet sells well is a card for later.
        elif -excess > _bar(cards, worth.error) and bought.share < _SELLING_WELL:
            yield BalanceFinding(card, Fault.OVERPRICED, -excess, fair)
        elif bought.interval[1] < LEAST_USE:
            yield BalanceFinding(card, Fault.UNSOLD, bought.share)


def judge_power(cards: CardSet) -> Iterator[BalanceFinding]:
    """Judge printed power against price.

    A gift is free, so it shows too little of what being cheap is worth.
    """
    for_sale = wares(cards)
    rate = median([card.power / card.cost for card in for_sale] or [1])
    spare = _SPARE_POWER * median([card.power for card in for_sale] or [0])
    for card in for_sale:
        has_a_catch = any(ability.harmful or ability.word == "burn" for ability in card.abilities)
        if card.power > rate * card.cost + spare and not has_a_catch:
            yield BalanceFinding(card.index, Fault.MIGHTY, card.power, round(card.power / rate))


def judge_points(cards: CardSet) -> Iterator[BalanceFinding]:
    """Judge printed points against the power that they cost. They count in full, however late they come."""
    prey = [cards[card] for card in (*sorted(cards.ghosts), *cards.kings)]
    rate = median(card.points / card.cost for card in prey)
    for card in (*wares(cards), *prey):
        usual = rate * card.cost
        if card.points > _POINTS_FACTOR * max(1, usual):
            yield BalanceFinding(card.index, Fault.RICH, card.points, round(usual))
        elif card in prey and card.points * _POINTS_FACTOR < usual and not card.abilities:
            yield BalanceFinding(card.index, Fault.POOR, card.points, round(usual))


def judge_heroes(hero_use: Mapping[int, Estimate]) -> Iterator[BalanceFinding]:
    for hero, use in hero_use.items():
        if use.low > _MOST_HERO_USE:
            yield BalanceFinding(hero, Fault.OVERUSED_HERO, use.value)
        elif use.high < _LEAST_HERO_USE:
            yield BalanceFinding(hero, Fault.UNUSED_HERO, use.value)


def find_engines(cards: CardSet, seed: int, moves: int, run: Runner = run_here) -> Iterator[Engine]:
    """Each search goes without the drivers found before, so that one loop does not hide another."""
    barred = frozenset[int]()
    for _ in range(_LOOPS_SOUGHT):
        loop = max(
            search_loops(cards, seed, run, _CLIMBS, moves, barred), key=lambda loop: sum(loop.exorcisms)
        )
        if loop.typical <= MOST_EXORCISMS:
            return
        held = tuple(card for card in dict.fromkeys(loop.deck) if refills(cards[card]))
        yield Engine(loop, held or tuple(card for card in sorted(cards.ghosts) if refills(cards[card])))
        if barred.issuperset(held):
            return
        barred = barred.union(held)


def _plain_games(games: int) -> int:
    return max(1, games // _GIFT_GAMES_PER_PLAIN)


def _bar(cards: CardSet, error: float) -> float:
    """Return how far out of line a card must be: far enough to matter, and too far for chance."""
    at_stake = sum(
        cards.points[card] for card in (*filter(cards.ghosts.__contains__, cards.public_deck), *cards.kings)
    )
    return max(_TOLERANCE * at_stake, _BEYOND_CHANCE * error)


def _going_rate(offers: Sequence[tuple[int, float]]) -> tuple[float, float]:
    """Fit worth as a line over price, by Theil and Sen's medians, so that the faulty cards do not bend it."""
    slopes = [(b - a) / (dear - cheap) for (cheap, a), (dear, b) in combinations(offers, 2) if cheap != dear]
    rate = max(0.0, median(slopes or [0.0]))
    return median([worth - rate * price for price, worth in offers] or [0.0]), rate
