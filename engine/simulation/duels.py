"""Play every plan against every other, and against the unbiased player.

A plan must make half of its purchases among its own cards, and any more would weaken it for nothing. So the
games come in rounds, and after each the plan leans more or less, as its purchases so far require.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, combinations, islice
from math import ceil, exp
from typing import NamedTuple

from engine.ai.levels import Weighted
from engine.cards import Pool
from engine.simulation.matches import Match, match_jobs
from engine.simulation.plans import Leaning, plans_of
from engine.simulation.rates import Estimate, Rate, ratio_of
from engine.simulation.runner import Runner
from engine.simulation.sources import Source, catalogue_of

UNBIASED = "no plan"

_AIM = 0.53
_LEAST_LEAN, _FIRST_LEAN, _MOST_LEAN = 0.5, 3.0, 50.0
_STEERING = 3.0  # A share that is a tenth short raises the lean by about a third.
_MOST_CATCHING_UP = 0.1


class DuelOutcome(NamedTuple):
    """This is the outcome of one game for one plan."""

    table: frozenset[str]
    margin: int


class Profile(NamedTuple):
    """This holds what a plan did, over all its games."""

    loyalty: Estimate
    """This is the share of its purchases that were its own cards."""
    lean: float
    """This is the lean in the last round."""
    deck_size: float
    bought: Counter[int]
    outcomes: tuple[DuelOutcome, ...] = ()


class Duels(NamedTuple):
    wins: dict[tuple[str, str], Rate]
    """These are the first plan's wins against the second. UNBIASED is only ever second."""
    profiles: dict[str, Profile]

    def against_the_rest(self, plan: str) -> Rate:
        """Return the plan's wins against all other plans together."""
        met = {pair: rate for pair, rate in self.wins.items() if plan in pair and UNBIASED not in pair}
        won = sum(rate.hits if pair[0] == plan else rate.trials - rate.hits for pair, rate in met.items())
        return Rate(won, sum(rate.trials for rate in met.values()))


@dataclass(slots=True)
class _Tally:
    own: frozenset[int]
    lean: float = _FIRST_LEAN
    purchases: list[tuple[int, int]] = field(default_factory=list)
    """For each game, this counts the plan's purchases of its own cards, and all its purchases."""
    cards_held: int = 0
    bought: Counter[int] = field(default_factory=Counter)
    steered_at: int = 0
    outcomes: list[DuelOutcome] = field(default_factory=list)

    def note(self, match: Match, entrant: int) -> None:
        for game, record in enumerate(match.records):
            seat = match.seat(entrant, game)
            self.purchases.append((sum(c in self.own for c in record.bought[seat]), len(record.bought[seat])))
            self.cards_held += len(record.decks[seat])
            self.bought.update(record.bought[seat])
            scores = record.result.scores
            self.outcomes.append(DuelOutcome(record.table, scores[seat].total - scores[1 - seat].total))

    def steer(self, played: int, to_come: int) -> None:
        owed = (_AIM - ratio_of(self.purchases).value) * played / to_come
        wanted = _AIM + max(-_MOST_CATCHING_UP, min(_MOST_CATCHING_UP, owed))
        lean = self.lean * exp(_STEERING * (wanted - ratio_of(self.purchases[self.steered_at :]).value))
        self.lean, self.steered_at = max(_LEAST_LEAN, min(_MOST_LEAN, lean)), len(self.purchases)

    def profile(self) -> Profile:
        size = self.cards_held / len(self.purchases)
        return Profile(ratio_of(self.purchases), self.lean, size, self.bought, tuple(self.outcomes))


def pairs_of(cards: Source) -> list[tuple[str, str]]:
    pairs = combinations([*plans_of(cards), UNBIASED], 2)
    alone = isinstance(cards, Pool) and cards.file.schools_per_game == 1
    return [pair for pair in pairs if UNBIASED in pair or not alone]


def games_of_each_pair(cards: Source, games: int) -> dict[tuple[str, str], int]:
    """A pool has too many pairs for a figure each, so a plan's `games` are shared among its rivals."""
    rivals = max(1, len(plans_of(cards)) - 1)
    shared = 2 * ceil(games / rivals / 2) if isinstance(cards, Pool) else games
    return {pair: games if UNBIASED in pair else shared for pair in pairs_of(cards)}


def play_duels(cards: Source, level: Weighted, games: int, seed: int, run: Runner) -> Duels:
    catalogue, is_pool = catalogue_of(cards), isinstance(cards, Pool)
    tallies = {plan: _Tally(own) for plan, own in plans_of(cards).items()}
    totals, won = games_of_each_pair(cards, games), Counter[tuple[str, str]]()
    leaning: dict[str, Leaning] = {}
    for whole in _rounds(games):
        for plan, tally in tallies.items():
            leaning[plan] = Leaning(level, frozenset(catalogue[card].id for card in tally.own), tally.lean)
        jobs = {
            pair: match_jobs(
                [leaning.get(plan, level) for plan in pair],
                _part(whole, games, total),
                seed,
                cards,
                schools=tuple(plan for plan in pair if is_pool and plan in tallies),
            )
            for pair, total in totals.items()
        }
        records = iter(run(list(chain(*jobs.values()))))
        for pair, own_jobs in jobs.items():
            match = Match(2, tuple(islice(records, len(own_jobs))))
            won[pair] += match.wins[0].hits
            for entrant, plan in enumerate(pair):
                if plan in tallies:
                    tallies[plan].note(match, entrant)
        if whole.stop < games:
            for tally in tallies.values():
                tally.steer(whole.stop, games - whole.stop)
    wins = {pair: Rate(won[pair], total) for pair, total in totals.items()}
    return Duels(wins, {plan: tally.profile() for plan, tally in tallies.items()})


def _part(whole: range, games: int, total: int) -> range:
    """Return the round's share of a series that has only `total` games."""
    start, stop = (
        total if end == games else 2 * (end * total // games // 2) for end in (whole.start, whole.stop)
    )
    return range(start, stop)


def _rounds(games: int) -> Iterator[range]:
    """Rounds are short at first, while the leans are guesses.

    Each starts on an even game, as a `Match` does.
    """
    start = 0
    while start < games:
        stop = min(games, start + 2 * max(1, start // 6))
        yield range(start, stop)
        start = stop
