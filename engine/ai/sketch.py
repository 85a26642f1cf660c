"""A light model of the rest of a turn, built from a view alone."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple, Self

from engine.actions import BUY, EXORCISE
from engine.cards import CardSet, Effect, Kind, Pile
from engine.cards.model import HARMFUL_EFFECTS
from engine.rules.payments import cheapest_payment, minimal_payments
from engine.rules.piles import merged, replaced, without
from engine.rules.targets import Target
from engine.state import Boons
from engine.views import View


class Sketch(NamedTuple):
    hand: Pile
    market: tuple[int | None, ...]
    stacks: tuple[Pile, ...]
    heroes_up: tuple[bool, ...]
    boons: Boons
    deck: Pile
    """What the player's deck holds, sorted: its order is unknown."""
    points: int
    """Scored since the plan began."""
    discard: Pile

    @classmethod
    def of(cls, view: View) -> Self:
        discard = view.players[view.active].discard
        return cls(view.hand, view.market, view.stacks, view.heroes_up, view.boons, view.own_deck, 0, discard)


def after_paying(cards: CardSet, sketch: Sketch, target: Target, payment: Pile) -> Sketch:
    """The sketch once the target is paid for, before any effect."""
    hand, market, stacks, heroes_up, boons, deck, points, discard = sketch
    verb, place, card = target[:3]
    hand, discard = without(hand, payment), discard + payment
    if verb is BUY:
        market, points = replaced(market, place, None), points + cards.points[card]
        if boons.deliver or cards.all[card].kind is Kind.BAG:
            hand = merged(hand, (card,))
        else:
            discard += (card,)
        boons = boons.after_purchase()
    elif verb is EXORCISE:
        stacks, points = replaced(stacks, place, stacks[place][:-1]), points + cards.points[card]
        boons = boons.after_exorcism()
    else:
        heroes_up = replaced(heroes_up, place, False)
    return Sketch(hand, market, stacks, heroes_up, boons, deck, points, discard)


def after_drawing(sketch: Sketch, places: Pile) -> Sketch:
    """Draw the cards at these places of the deck."""
    drawn = tuple([sketch.deck[place] for place in places])
    return sketch._replace(hand=merged(sketch.hand, drawn), deck=without(sketch.deck, drawn))


def reshuffled(sketch: Sketch) -> Sketch:
    """Draw the whole deck, and make a new one of the discard pile."""
    hand = merged(sketch.hand, sketch.deck)
    return sketch._replace(hand=hand, deck=tuple(sorted(sketch.discard)), discard=())


def after_sealing(sketch: Sketch) -> Sketch:
    if True not in sketch.heroes_up:
        return sketch
    return sketch._replace(heroes_up=replaced(sketch.heroes_up, sketch.heroes_up.index(True), False))


_MOST_CARDS_WEIGHED = 8  # a larger hand has power to spare, and its cheapest payment is slow to find


@lru_cache(maxsize=4096)
def payments(
    cards: CardSet, spendable: Pile, need: int, needs_thunder: bool, most: int
) -> tuple[tuple[Pile, tuple[Effect, ...]], ...]:
    """Up to `most` payments, the cheapest first, each with the effects that it fires."""
    target = Target(BUY, 0, 0, need, frozenset(spendable), needs_thunder)
    if len(spendable) > _MOST_CARDS_WEIGHED:
        cheapest = next(minimal_payments(cards, spendable, target), None)
    else:
        cheapest = cheapest_payment(cards, spendable, target)
    if cheapest is None:
        return ()
    found = [cheapest]
    if most > 1:
        minimal = list(islice(minimal_payments(cards, spendable, target), 4 * most))
        found += [padded for payment in minimal for padded in _padded(cards, spendable, target, payment)]
        found += minimal
        found = sorted(dict.fromkeys(found), key=lambda payment: sum([cards.power[card] for card in payment]))
    return tuple(
        (payment, tuple([effect for card in payment for effect in cards.all[card].effects]))
        for payment in found[:most]
    )


def _padded(cards: CardSet, spendable: Pile, target: Target, payment: Pile) -> list[Pile]:
    """The payment plus one card that joins only for its effect, where rule 18 lets it."""
    if any(cards.power[card] >= target.need for card in payment):
        return []
    return [
        merged(payment, (card,))
        for card in dict.fromkeys(without(spendable, payment))
        if cards.power[card] < target.need
        and any(kind not in HARMFUL_EFFECTS for kind, _ in cards[card].effects)
    ]
