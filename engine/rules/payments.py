"""Which cards pay for a target (rules 11, 14 and 18)."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from engine.actions import Target
from engine.cards import CardSet, Pile
from engine.errors import IllegalAction, Reason

# A legal set can deal a hand of hundreds, so every search here is bounded by the work that it does.
MOST_TRIES: Final = 2000  # enough to list every payment of a dozen cards
_MOST_STEPS: Final = 5000
_FEW_PARTS: Final = 32


def check_payment(cards: CardSet, hand: Pile, target: Target, payment: Pile) -> Pile:
    """Judge any payment by the rule itself, and return the rest of the hand. Raises IllegalAction."""
    rest, total, strongest = list(hand), 0, 0
    for card in payment:
        if card not in rest:
            raise IllegalAction(Reason.NOT_IN_HAND, target.card, card if 0 <= card < len(cards) else None)
        if card not in target.accepts:
            raise IllegalAction(Reason.NOT_ACCEPTED, target.card, card)
        rest.remove(card)
        power = cards.power[card]
        total += power
        if power > strongest:
            strongest = power
    if target.needs_thunder and cards.thunder.isdisjoint(payment):
        raise IllegalAction(Reason.NEEDS_THUNDER, target.card)
    if total < target.need:
        raise IllegalAction(Reason.TOO_WEAK, target.card, need=target.need, have=total)
    if strongest >= target.need and len(payment) > 1:
        for card in payment:
            if cards.power[card] >= target.need and (not target.needs_thunder or card in cards.thunder):
                raise IllegalAction(Reason.ONE_CARD_SUFFICES, target.card, card, need=target.need)
    return tuple(rest)


def usable(hand: Pile, target: Target) -> Pile:
    return tuple(filter(target.accepts.__contains__, hand))


def payable(cards: CardSet, hand: Pile, targets: Iterable[Target]) -> list[Target]:
    """The targets that something in this hand pays for."""
    found, power, counted, purse = [], cards.power, None, 0
    for target in targets:
        accepts = target.accepts
        if target.needs_thunder and accepts.isdisjoint(cards.thunder.intersection(hand)):
            continue
        if accepts is not counted:
            counted, purse = accepts, 0
            for card in hand:
                if card in accepts:
                    purse += power[card]
        if purse >= target.need:
            found.append(target)
    return found


def can_pay(cards: CardSet, hand: Pile, target: Target) -> bool:
    return bool(payable(cards, hand, (target,)))


def shortfall(cards: CardSet, hand: Pile, target: Target) -> IllegalAction | None:
    """Why nothing in this hand pays for the target, or None if something does."""
    spendable = usable(hand, target)
    if target.needs_thunder and cards.thunder.isdisjoint(spendable):
        return IllegalAction(Reason.NEEDS_THUNDER, target.card)
    total = cards.total_power(spendable)
    if total < target.need:
        return IllegalAction(Reason.TOO_WEAK, target.card, need=target.need, have=total)
    return None


def minimal_payments(cards: CardSet, hand: Pile, target: Target, tries: int = MOST_TRIES) -> Iterator[Pile]:
    """Each distinct payment from which no card can be left out, as far as the tries go."""
    return filter(None, islice(_tries(cards, hand, target), tries))


def _tries(cards: CardSet, hand: Pile, target: Target) -> Iterator[Pile]:
    """A payment for each try, or nothing where it fails. The first succeeds if anything pays."""
    spendable = tuple(sorted(usable(hand, target), key=lambda card: (-cards.power[card], card)))
    bolts = [card for card in spendable if card in cards.thunder] if target.needs_thunder else []
    plain = tuple([card for card in spendable if card not in cards.thunder])
    # A lone thunder card is needed for its reach, even where its power is not.
    for bolt in dict.fromkeys(bolts):
        yield from _reaching(cards, plain, cards.total_power(plain), target.need - cards.power[bolt], (bolt,))
    if len(bolts) > 1 or not target.needs_thunder:
        for payment in _reaching(cards, spendable, cards.total_power(spendable), target.need, ()):
            yield payment if not bolts or sum([card in bolts for card in payment]) > 1 else ()


def _reaching(
    cards: CardSet, strongest_first: Pile, available: int, need: int, chosen: Pile
) -> Iterator[Pile]:
    """Every branch that it enters ends in a payment."""
    if need <= 0:
        yield tuple(sorted(chosen))
        return
    for place, card in enumerate(strongest_first):
        if available < need:
            return
        power = cards.power[card]
        available -= power
        if place == 0 or card != strongest_first[place - 1]:
            yield from _reaching(
                cards, strongest_first[place + 1 :], available, need - power, (*chosen, card)
            )


def cheapest_payment(cards: CardSet, hand: Pile, target: Target) -> Pile | None:
    """The payment of least total power; then of fewest cards; then of the cards first in the set.

    Where that takes too many steps to find, the hand has power to spare, and its strongest cards pay.
    """
    # The least total is minimal and so obeys rule 18. A part of the hand is one number, the smaller the
    # cheaper. From its high bits down: its power, its size, and a bit for each card that it leaves out.
    accepts, size = target.accepts, len(hand)
    enough, left_out = target.need << 2 * size, 1 << size
    short, best, bolts, steps = [left_out - 1], 0, 0, 0
    for card in hand:
        left_out >>= 1
        if card in accepts:
            step = (cards.power[card] << 2 * size) + (1 << size) - left_out
            if not target.needs_thunder or card in cards.thunder:
                bolts |= left_out
            steps += len(short)
            if steps > _MOST_STEPS:
                return next(minimal_payments(cards, hand, target), None)
            for part in short[:]:
                part += step
                if part < enough or part & bolts == bolts:
                    short.append(part)
                elif part < best or not best:
                    best = part
            if len(short) > _FEW_PARTS:  # Only the best of each power can lead to the cheapest.
                short.sort(reverse=True)
                short = list({(part >> 2 * size, part & bolts == bolts): part for part in short}.values())
    return tuple([card for at, card in enumerate(hand) if not best >> size - 1 - at & 1]) if best else None
