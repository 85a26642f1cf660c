"""Which cards pay for a target (rules 11, 14 and 18)."""

from collections.abc import Iterable, Iterator
from typing import Final

from engine.actions import Target
from engine.cards import CardSet, Pile
from engine.errors import IllegalAction, Reason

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


def minimal_payments(cards: CardSet, hand: Pile, target: Target) -> Iterator[Pile]:
    """Each distinct payment from which no card can be left out. Lazy: a huge hand has very many."""
    spendable = sorted(usable(hand, target), key=lambda card: (-cards.power[card], card))
    if not target.needs_thunder:
        yield from _reaching(cards, spendable, target.need)
        return
    bolts = [card for card in spendable if card in cards.thunder]
    plain = [card for card in spendable if card not in cards.thunder]
    # A lone thunder card is needed for its reach, even where its power is not.
    for bolt in dict.fromkeys(bolts):
        for rest in _reaching(cards, plain, target.need - cards.power[bolt]):
            yield tuple(sorted((bolt, *rest)))
    if len(bolts) > 1:
        for payment in _reaching(cards, spendable, target.need):
            if sum(card in cards.thunder for card in payment) > 1:
                yield payment


def _reaching(cards: CardSet, strongest_first: list[int], need: int, chosen: Pile = ()) -> Iterator[Pile]:
    if need <= 0:
        yield tuple(sorted(chosen))
        return
    available = sum([cards.power[card] for card in strongest_first])
    for place, card in enumerate(strongest_first):
        if available < need:
            return
        if place == 0 or card != strongest_first[place - 1]:
            yield from _reaching(
                cards, strongest_first[place + 1 :], need - cards.power[card], (*chosen, card)
            )
        available -= cards.power[card]


def cheapest_payment(cards: CardSet, hand: Pile, target: Target) -> Pile | None:
    """The payment of least total power; then of fewest cards; then of the cards first in the set."""
    # The least total is minimal and so obeys rule 18. A part of the hand is one number, the smaller the
    # cheaper. From its high bits down: its power, its size, and a bit for each card that it leaves out.
    accepts, size = target.accepts, len(hand)
    enough, left_out = target.need << 2 * size, 1 << size
    short, best, bolts = [left_out - 1], 0, 0
    for card in hand:
        left_out >>= 1
        if card in accepts:
            step = (cards.power[card] << 2 * size) + (1 << size) - left_out
            if not target.needs_thunder or card in cards.thunder:
                bolts |= left_out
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
