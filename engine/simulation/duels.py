"""Every plan against every other, and against the unbiased player.

A plan must make half of its purchases among its own cards, and any more would weaken it for nothing. So the
games come in rounds, and after each the plan leans more or less, as its purchases so far require.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from math import exp
from typing import NamedTuple

from engine.ai import Strategy
from engine.ai.levels import Weighted
from engine.cards import CardSet
from engine.simulation.matches import Match, match_jobs
from engine.simulation.plans import Leaning, plans_of
from engine.simulation.rates import Estimate, Rate, ratio_of
from engine.simulation.runner import Runner

UNBIASED = "no plan"

_AIM = 0.53
_LEAST_LEAN, _FIRST_LEAN, _MOST_LEAN = 0.5, 3.0, 50.0
_STEERING = 3.0  # a share that is a tenth short raises the lean by about a third
_MOST_CATCHING_UP = 0.1


class Profile(NamedTuple):
    """What a plan did, over all its games."""

    loyalty: Estimate
    """The share of its purchases that were its own cards."""
    lean: float
    """In the last round."""
    deck_size: float
    bought: Counter[int]


class Duels(NamedTuple):
    wins: dict[tuple[str, str], Rate]
    """The first one's, against the second. UNBIASED is only ever second."""
    profiles: dict[str, Profile]


@dataclass(slots=True)
class _Tally:
    own: frozenset[int]
    lean: float = _FIRST_LEAN
    purchases: list[tuple[int, int]] = field(default_factory=list)
    """For each game: of its own cards, and in all."""
    cards_held: int = 0
    bought: Counter[int] = field(default_factory=Counter)
    steered_at: int = 0

    def note(self, match: Match, entrant: int) -> None:
        for game, record in enumerate(match.records):
            seat = match.seat(entrant, game)
            self.purchases.append((sum(c in self.own for c in record.bought[seat]), len(record.bought[seat])))
            self.cards_held += len(record.decks[seat])
            self.bought.update(record.bought[seat])

    def steer(self, played: int, to_come: int) -> None:
        owed = (_AIM - ratio_of(self.purchases).value) * played / to_come
        wanted = _AIM + max(-_MOST_CATCHING_UP, min(_MOST_CATCHING_UP, owed))
        lean = self.lean * exp(_STEERING * (wanted - ratio_of(self.purchases[self.steered_at :]).value))
        self.lean, self.steered_at = max(_LEAST_LEAN, min(_MOST_LEAN, lean)), len(self.purchases)

    def profile(self) -> Profile:
        size = self.cards_held / len(self.purchases)
        return Profile(ratio_of(self.purchases), self.lean, size, self.bought)


def pairs_of(cards: CardSet) -> list[tuple[str, str]]:
    return list(combinations([*plans_of(cards), UNBIASED], 2))


def play_duels(cards: CardSet, level: Weighted, games: int, seed: int, run: Runner) -> Duels:
    tallies = {plan: _Tally(own) for plan, own in plans_of(cards).items()}
    pairs, won = pairs_of(cards), Counter[tuple[str, str]]()
    for deals in _rounds(games):
        players: dict[str, Strategy] = {plan: Leaning(level, t.own, t.lean) for plan, t in tallies.items()}
        players[UNBIASED] = level
        records = run(
            [job for a, b in pairs for job in match_jobs([players[a], players[b]], deals, seed, cards)]
        )
        for place, pair in enumerate(pairs):
            match = Match(2, tuple(records[place * len(deals) : (place + 1) * len(deals)]))
            won[pair] += match.wins[0].hits
            for entrant, plan in enumerate(pair):
                if plan in tallies:
                    tallies[plan].note(match, entrant)
        if deals.stop < games:
            for tally in tallies.values():
                tally.steer(deals.stop, games - deals.stop)
    wins = {pair: Rate(won[pair], games) for pair in pairs}
    return Duels(wins, {plan: tally.profile() for plan, tally in tallies.items()})


def _rounds(games: int) -> Iterator[range]:
    """Short at first, while the leans are guesses. Each starts on an even game, as a `Match` does."""
    start = 0
    while start < games:
        stop = min(games, start + 2 * max(1, start // 6))
        yield range(start, stop)
        start = stop
