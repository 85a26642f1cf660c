"""This module decides which cards pay for a target (rules 11, 14 and 18)."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from engine.actions import Target
from engine.cards import CardSet, Pile
from engine.errors import IllegalAction, Reason
from engine.rules.worth import fault, most_worth, searched, worth

# A legal set can deal a hand of hundreds, so every search here is bounded by the work that it does.
MOST_TRIES: Final = 2000  # This is enough to list every payment of a dozen cards.
_MOST_STEPS: Final = 5000
_FEW_PARTS: Final = 32
_MORE_THAN_ANY_POWER: Final = 100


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
    # Most payments are plainly right by their printed powers.
    if (
        target.terms is not None
        or target.needs_thunder
        or total < target.need
        or total > strongest >= target.need
    ):
        _judge(cards, target, payment)
    return tuple(rest)


def _judge(cards: CardSet, target: Target, payment: Pile) -> None:
    if (reason := fault(cards, target, payment)) is not None:
        raise IllegalAction(reason, target.card, need=target.need, have=worth(cards, target, payment))
    if len(payment) > 1:
        for card in payment:
            if fault(cards, target, (card,)) is None:
                raise IllegalAction(Reason.ONE_CARD_SUFFICES, target.card, card, need=target.need)


def usable(hand: Pile, target: Target) -> Pile:
    return tuple(filter(target.accepts.__contains__, hand))


def payable(cards: CardSet, hand: Pile, targets: Iterable[Target]) -> list[Target]:
    """Return the targets that something in this hand pays for."""
    found, power, thunder, counted, purse = [], cards.power, cards.thunder, None, 0
    for target in targets:
        accepts = target.accepts
        if target.needs_thunder and (
            thunder.isdisjoint(hand) or accepts.isdisjoint(thunder.intersection(hand))
        ):
            continue
        if target.terms is not None:
            if _pays_on_terms(cards, usable(hand, target), target):
                found.append(target)
            continue
        if accepts is not counted:
            counted, purse = accepts, 0
            for card in hand:
                if card in accepts:
                    purse += power[card]
        if purse >= target.need:
            found.append(target)
    return found


def _pays_on_terms(cards: CardSet, spendable: Pile, target: Target) -> bool:
    if _adds_up(spendable, target):
        return sum(map(_powers(cards, target).__getitem__, spendable)) >= target.need
    return bool(searched(cards, spendable, target))


def _adds_up(spendable: Pile, target: Target) -> bool:
    """Tell whether the quick ways here apply, which count on more cards being worth more."""
    return target.terms is None or target.terms.adds_up(spendable)


def _as_printed(cards: CardSet, spendable: Pile, target: Target) -> bool:
    power = _powers(cards, target)
    return _adds_up(spendable, target) and all(power[card] == cards.power[card] for card in spendable)


def _powers(cards: CardSet, target: Target) -> tuple[int, ...]:
    return cards.power if target.terms is None else target.terms.power


def can_pay(cards: CardSet, hand: Pile, target: Target) -> bool:
    return bool(payable(cards, hand, (target,)))


def shortfall(cards: CardSet, hand: Pile, target: Target) -> IllegalAction | None:
    """Return why nothing in this hand pays for the target, or None if something does."""
    spendable = usable(hand, target)
    if target.needs_thunder and cards.thunder.isdisjoint(spendable):
        return IllegalAction(Reason.NEEDS_THUNDER, target.card)
    if can_pay(cards, hand, target):
        return None
    total = most_worth(cards, spendable, target)
    reason = Reason.TOO_WEAK if total < target.need else Reason.BARRED
    return IllegalAction(reason, target.card, need=target.need, have=total)


def minimal_payments(cards: CardSet, hand: Pile, target: Target, tries: int = MOST_TRIES) -> Iterator[Pile]:
    """Return each distinct payment from which no card can be left out, as far as the tries go."""
    if not _adds_up(spendable := usable(hand, target), target):
        return islice(searched(cards, spendable, target), tries)
    return filter(None, islice(_tries(cards, hand, target), tries))


def _tries(cards: CardSet, hand: Pile, target: Target) -> Iterator[Pile]:
    """Yield a payment for each try, or nothing where it fails. The first succeeds if anything pays."""
    power = _powers(cards, target)
    spendable = tuple(sorted(usable(hand, target), key=lambda card: (-power[card], card)))
    bolts = [card for card in spendable if card in cards.thunder] if target.needs_thunder else []
    plain = tuple([card for card in spendable if card not in cards.thunder])
    # A lone thunder card is needed for its reach, even where its power is not.
    for bolt in dict.fromkeys(bolts):
        yield from _reaching(
            power, plain, sum(map(power.__getitem__, plain)), target.need - power[bolt], (bolt,)
        )
    if len(bolts) > 1 or not target.needs_thunder:
        for payment in _reaching(power, spendable, sum(map(power.__getitem__, spendable)), target.need, ()):
            yield payment if not bolts or sum([card in bolts for card in payment]) > 1 else ()


def _reaching(
    powers: tuple[int, ...], strongest_first: Pile, available: int, need: int, chosen: Pile
) -> Iterator[Pile]:
    """Every branch that it enters ends in a payment."""
    if need <= 0:
        yield tuple(sorted(chosen))
        return
    for place, card in enumerate(strongest_first):
        if available < need:
            return
        power = powers[card]
        available -= power
        if place == 0 or card != strongest_first[place - 1]:
            yield from _reaching(
                powers, strongest_first[place + 1 :], available, need - power, (*chosen, card)
            )


def cheapest_payment(cards: CardSet, hand: Pile, target: Target) -> Pile | None:
    """Return the payment of least printed power; then of fewest cards; then of the cards first in the set.

    Where that takes too many steps to find, the hand has power to spare, and its strongest cards pay.
    """
    accepts = target.accepts
    hand = tuple([card for card in hand if card in accepts])
    if target.terms is not None and not _as_printed(cards, hand, target):
        return next(iter(searched(cards, hand, target)), None)
    if not target.needs_thunder:
        spare, weakest = -target.need, _MORE_THAN_ANY_POWER
        for card in hand:
            spare += (power := cards.power[card])
            if power < weakest:
                weakest = power
        if spare < weakest:  # Every card is needed, as is usual late in a turn.
            return hand if spare >= 0 else None
    return _least_sum(cards, hand, target)


def _least_sum(cards: CardSet, hand: Pile, target: Target) -> Pile | None:
    # The least total is minimal and so obeys rule 18. A part of the hand is one number, the smaller the
    # cheaper. From its high bits down: its power, its size, and a bit for each card that it leaves out.
    size, power, any_reaches = len(hand), cards.power, not target.needs_thunder
    shift, one_card = 2 * size, 1 << size
    enough, left_out = target.need << shift, one_card
    short, best, bolts, steps = [left_out - 1], 0, 0, 0
    for card in hand:
        left_out >>= 1
        step = (power[card] << shift) + one_card - left_out
        if any_reaches or card in cards.thunder:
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
            short = list({(part >> shift, part & bolts == bolts): part for part in short}.values())
    return tuple([card for at, card in enumerate(hand) if not best >> size - 1 - at & 1]) if best else None
