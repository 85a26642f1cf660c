"""Measure what sieges cost in lamps.

No AI looks at how many lamps are left. So one siege with all the lamps that there can be shows how the
same deal ends with any number of them, and one batch measures every difficulty.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.ai import Strategy
from engine.cards import CardSet
from engine.rules.setup import new_game
from engine.simulation.games import moves
from engine.simulation.matches import deal_seed
from engine.simulation.rates import Rate
from engine.simulation.runner import Runner, run_here
from engine.simulation.sources import Source, cards_from
from engine.variants.siege import Siege, altar_of, kings_to_act

AIMS = (0.95, 0.75, 0.5, 0.28, 0.12)
"""This tells how often a team of `tough` should win, by difficulty."""


class SiegeMoment(NamedTuple):
    turn: int
    lamps_lost: int
    kings_standing: int


class Toll(NamedTuple):
    moments: tuple[SiegeMoment, ...]
    """There is a moment after each move."""
    cards: CardSet
    """From a pool, each siege has its own draw."""

    def defeat(self, lamps: int) -> SiegeMoment | None:
        """Return when a table with so many lamps would have lost."""
        return next((moment for moment in self.moments if moment.lamps_lost >= lamps), None)


def toll_of(strategy: Strategy, cards: CardSet, seats: int, seed: int) -> Toll:
    lamps = Siege.numbers[-1]
    game, _ = new_game(seats, seed, cards, variants=[Siege.numbered(lamps)])
    return Toll(
        tuple(
            SiegeMoment(seen.turn, lamps - altar_of(game).lamps, len(kings_to_act(game, 0)))
            for seen, _, _ in moves(game, [strategy] * seats)
        ),
        cards,
    )


def tolls(
    strategy: Strategy, source: Source, seats: int, games: int, seed: int, run: Runner = run_here
) -> list[Toll]:
    deals = [deal_seed(f"siege of {seats}", seed, game) for game in range(games)]
    sets = [cards_from(source, deal_seed("draw for a siege", deal, 0)) for deal in deals]
    return run(
        [partial(toll_of, strategy, cards, seats, deal) for cards, deal in zip(sets, deals, strict=True)]
    )


def wins(batch: Sequence[Toll], lamps: int) -> Rate:
    return Rate(sum(toll.moments[-1].lamps_lost < lamps for toll in batch), len(batch))


def fitted_lamps(batch: Sequence[Toll]) -> list[int]:
    """Return each difficulty's lamps, those that come nearest to its aim, each at least one more than the
    next.
    """
    fitted = [0]
    for aim in reversed(AIMS):
        gaps = {lamps: abs(wins(batch, lamps).share - aim) for lamps in Siege.numbers[fitted[-1] :]}
        fitted.append(min(gaps, key=gaps.__getitem__))
    return fitted[:0:-1]
