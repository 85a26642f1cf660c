"""Search for the deck that exorcises most in one turn."""

from collections import Counter
from functools import partial
from random import Random
from typing import NamedTuple

from engine.cards import CardSet, Pile, Pool
from engine.piles import merged, without
from engine.simulation.long_turns import haunted_table, longest_turn
from engine.simulation.matches import deal_seed
from engine.simulation.plans import refills
from engine.simulation.runner import Runner, run_here
from engine.state import HAND_SIZE

_STACKS_CLEARED = (0, 1, 0, 2, 0, 1, 0, 3)  # The climbs take these in turn.

CLIMBS = len(_STACKS_CLEARED)
MOVES_PER_CLIMB = 60_000

_ONE_FOR_EACH_KING = [_STACKS_CLEARED.index(cleared) for cleared in range(4)]
_MOVES_IN_A_DRAW = 6_000  # These moves are counted for each climb.
_LARGEST_DECK = 10
_CLIMBING_DEALS, _CLIMBING_PATIENCE = 2, 20
_FINAL_DEALS, _FINAL_PATIENCE = 9, 150


class Loop(NamedTuple):
    deck: Pile
    exorcisms: tuple[int, ...]
    """This holds its longest turn in each of several deals that the search did not use, sorted."""
    cleared: int = 0
    """This tells how many stacks the player had won before."""

    @property
    def most(self) -> int:
        return self.exorcisms[-1]

    @property
    def typical(self) -> int:
        return self.exorcisms[len(self.exorcisms) // 2]


def search_loops(
    cards: CardSet,
    seed: int,
    run: Runner = run_here,
    climbs: int = CLIMBS,
    moves: int = MOVES_PER_CLIMB,
    barred: frozenset[int] = frozenset(),
) -> list[Loop]:
    """Return the best deck of each of several searches, each of which tries about so many moves."""
    return run([partial(_climb, cards, seed, climb, moves, barred) for climb in range(climbs)])


def search_draws(pool: Pool, draws: int, seed: int, run: Runner = run_here) -> list[Loop]:
    """Return the best deck in each of so many random draws, by its cards' indices in the pool's catalogue."""
    return run(
        [partial(_best_in_draw, pool, deal_seed("draw for loops", seed, draw)) for draw in range(draws)]
    )


def _best_in_draw(pool: Pool, seed: int) -> Loop:
    cards = pool.draw(seed)
    # Between them these climbs begin under each king, whose reign may be what a loop needs.
    loops = [_climb(cards, seed, climb, _MOVES_IN_A_DRAW, frozenset()) for climb in _ONE_FOR_EACH_KING]
    loop = best_of(loops)
    return loop._replace(deck=pool.catalogue.pile_of(cards[card].id for card in loop.deck))


def best_of(loops: list[Loop]) -> Loop:
    return max(loops, key=lambda loop: loop.exorcisms[::-1])


def _tried(cards: CardSet, deck: Pile, seed: int, cleared: int) -> Loop:
    tables = [haunted_table(cards, deal_seed("loop", seed, deal), cleared) for deal in range(_FINAL_DEALS)]
    turns = [longest_turn(table, deck, _FINAL_PATIENCE) for table in tables]
    return Loop(deck, tuple(sorted(turn.exorcisms for turn in turns)), cleared)


def _climb(cards: CardSet, seed: int, climb: int, moves: int, barred: frozenset[int]) -> Loop:
    """Change a card or two, and keep the change unless the deck gets worse."""
    chance = Random(deal_seed("climb", seed, climb))
    cleared = _STACKS_CLEARED[climb % CLIMBS]
    tables = [haunted_table(cards, chance.getrandbits(64), cleared) for _ in range(_CLIMBING_DEALS)]
    for_sale = [card for card in cards.public_deck if card not in cards.ghosts | barred]
    box = tuple(sorted([*cards.starter_deck, *for_sale]))
    # A loop needs cards that refill the hand, so most climbs start with nothing else.
    first = sorted(chance.sample(box, len(box)), key=lambda card: climb % 3 < 2 and not refills(cards[card]))
    deck = rival = tuple(sorted(first[:HAND_SIZE]))
    merits: dict[Pile, tuple[int, int]] = {}
    while moves > 0:
        if rival not in merits:
            turns = [longest_turn(table, rival, _CLIMBING_PATIENCE) for table in tables]
            merits[rival] = sum(turn.exorcisms for turn in turns), -len(rival)
            moves -= sum(turn.work for turn in turns)
        if merits[rival] >= merits[deck]:
            deck = rival
        rival, moves = _changed(cards, deck, box, chance), moves - 1
    return _tried(cards, deck, seed, cleared)


def _changed(cards: CardSet, deck: Pile, box: Pile, chance: Random) -> Pile:
    kept = without(deck, chance.sample(deck, min(len(deck), chance.choice((0, 1, 1, 1, 2)))))
    size = max(HAND_SIZE, min(_LARGEST_DECK, len(deck) + chance.choice((-1, 0, 0, 1))))
    while len(kept) < size and (left := list(Counter(box) - Counter(kept))):
        [card] = chance.choices(left, [4 if refills(cards[card]) else 1 for card in left])
        kept = merged(kept, (card,))
    return kept
