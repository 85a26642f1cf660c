"""This module defines the design targets for a card set, each held against its worst measured case."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from engine.cards import CardSet
from engine.simulation.balance import Balance, TableFigures
from engine.simulation.duels import UNBIASED, Duels
from engine.simulation.plans import schools
from engine.simulation.rates import Estimate, Rate, median_of
from engine.state import Ending

LEAST_USE = 0.15
MOST_EXORCISMS = 10


class Zone(NamedTuple):
    least: float = -inf
    most: float = inf

    def miss(self, low: float, high: float) -> float:
        """Return how far the whole of this range lies outside. Inside, it is less than zero."""
        return round(max(self.least - high, low - self.most), 9)


_OF_EVERY_SET = {
    "turns-each": Zone(least=8),
    "turns-in-all": Zone(most=60),
    "dead-turns": Zone(most=0.05),
    "stalls": Zone(most=0.01),
    "deck-endings": Zone(least=0.10),
    "king-endings": Zone(least=0.10),
    "hero-trios": Zone(most=1 / 3),
    "seats": Zone(most=0.06),
    "seats-with-bonus": Zone(most=0.06),
    "card-use": Zone(least=LEAST_USE),
    "plans": Zone(0.35, 0.65),
}
_WITH_SCHOOLS = _OF_EVERY_SET | {
    "seats-with-bonus": Zone(most=0.03),
    "hero-use": Zone(0.20, 0.60),
    "questions": Zone(most=0.6),
    "trims": Zone(most=0.05),
    "leader": Zone(0.55, 0.72),
    "greedy": Zone(most=0.40),
    "plans": Zone(0.40, 0.60),
    "plans-unbiased": Zone(least=0.35),
    "loyalty": Zone(least=0.5),
    "loop": Zone(most=MOST_EXORCISMS),
}
_OF_A_POOL = _WITH_SCHOOLS | {
    "greedy": Zone(most=0.30),
    "plans-unbiased": Zone(least=0.40),
    "reading": Zone(least=0.58),
}


class Case(NamedTuple):
    target: str
    figure: Estimate
    players: int | None = None
    about: str | int | None = None
    """This is a plan or a seat in words, or a card."""


class Check(NamedTuple):
    zone: Zone
    worst: Case

    @property
    def met(self) -> bool:
        """Tell whether the target is met, within the 95% interval."""
        return self.zone.miss(self.worst.figure.low, self.worst.figure.high) <= 0

    @property
    def met_outright(self) -> bool:
        return self.zone.miss(self.worst.figure.value, self.worst.figure.value) <= 0


def zones(cards: CardSet) -> dict[str, Zone]:
    """A set with schools is meant to be deep, and is asked for more."""
    return _WITH_SCHOOLS if schools(cards) else _OF_EVERY_SET


def checks(balance: Balance) -> dict[str, Check]:
    """Return those of the set's targets that were measured."""
    cases, found = list(_cases(balance)), {}
    for target, zone in (_OF_A_POOL if balance.is_pool else zones(balance.cards)).items():
        if own := [Check(zone, case) for case in cases if case.target == target]:
            found[target] = max(own, key=_badness)
    return found


def _badness(check: Check) -> tuple[bool, float]:
    return not check.met, check.zone.miss(check.worst.figure.value, check.worst.figure.value)


def _cases(balance: Balance) -> Iterator[Case]:
    for table in balance.tables:
        yield from (case._replace(players=table.players) for case in _cases_at(table))
    if balance.greedy_wins:
        yield Case("greedy", balance.greedy_wins.estimate)
    if balance.duels:
        yield from _plan_cases(balance.duels, is_pool=balance.is_pool)
    if balance.reading:
        yield Case("reading", balance.reading.wins.estimate)
    if balance.loop:
        yield Case("loop", Estimate(*[balance.loop.most] * 3))


def _plan_cases(duels: Duels, *, is_pool: bool) -> Iterator[Case]:
    for (plan, rival), wins in duels.wins.items():
        if rival == UNBIASED:
            yield Case("plans-unbiased", wins.estimate, about=plan)
        elif not is_pool:
            yield Case("plans", wins.estimate, about=f"{plan} against {rival}")
    for plan in duels.profiles if is_pool else ():
        if (wins := duels.against_the_rest(plan)).trials:
            yield Case("plans", wins.estimate, about=f"{plan} against the rest")
    yield from (Case("loyalty", p.loyalty, about=plan) for plan, p in duels.profiles.items())


def _cases_at(table: TableFigures) -> Iterator[Case]:
    yield Case("turns-each", table.turns_each)
    yield Case("turns-in-all", median_of(table.lengths))
    yield Case("dead-turns", table.dead_turns.estimate)
    yield Case("stalls", table.endings[Ending.STALL].estimate)
    if table.players >= 3:
        yield Case("deck-endings", table.endings[Ending.DECK].estimate)
        yield Case("king-endings", table.endings[Ending.KINGS].estimate)
    else:
        yield Case("leader", table.leader_wins.estimate)
    yield from (Case("hero-trios", shift) for shift in table.trio_shifts)
    yield from _seat_gaps("seats", table.seat_wins)
    yield from _seat_gaps("seats-with-bonus", table.seat_wins_with_bonus)
    yield from (Case("card-use", rate.estimate, about=card) for card, rate in table.use.items())
    yield from (Case("hero-use", use, about=hero) for hero, use in table.hero_use.items())
    yield Case("questions", table.questions)
    yield Case("trims", table.trims)


def _seat_gaps(target: str, wins: list[Rate]) -> Iterator[Case]:
    for seat, rate in enumerate(wins, 1):
        yield Case(target, rate.estimate.distance_from(1 / len(wins)), about=f"seat {seat}")
