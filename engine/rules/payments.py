"""Which cards pay for a target (rules 11, 14 and 18)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.actions import Target
from engine.cards import CardSet, Pile
from engine.errors import IllegalAction, Reason

_FEW_CARDS = 5  # up to here, listing every subset is the quickest way


def check_payment(cards: CardSet, hand: Pile, target: Target, payment: Pile) -> None:
    """Judge any payment by the rule itself. Raises IllegalAction."""
    total = strongest = 0
    for card in payment:
        if payment.count(card) > hand.count(card):
            raise IllegalAction(Reason.NOT_IN_HAND, target.card, card if 0 <= card < len(cards) else None)
        if card not in target.accepts:
            raise IllegalAction(Reason.NOT_ACCEPTED, target.card, card)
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
    total = sum([cards.power[card] for card in spendable])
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
    return _cheapest(cards, usable(hand, target), target.need, target.needs_thunder)


@lru_cache(maxsize=8192)
def _cheapest(cards: CardSet, spendable: Pile, need: int, needs_thunder: bool) -> Pile | None:
    # The least total is minimal and so obeys rule 18.
    if len(spendable) > _FEW_CARDS:
        return _cheapest_of_many(cards, spendable, need, needs_thunder)
    for total, _, payment in _subsets(cards, spendable):
        if total >= need and not (needs_thunder and cards.thunder.isdisjoint(payment)):
            return payment
    return None


@lru_cache(maxsize=2048)
def _subsets(cards: CardSet, pile: Pile) -> tuple[tuple[int, int, Pile], ...]:
    """Each subset with its power and size, the cheapest first."""
    if not pile:
        return ((0, 0, ()),)
    last, power, others = pile[-1:], cards.power[pile[-1]], _subsets(cards, pile[:-1])
    with_last = [(total + power, size + 1, subset + last) for total, size, subset in others]
    return tuple(sorted([*others, *with_last]))


def _cheapest_of_many(cards: CardSet, spendable: Pile, need: int, needs_thunder: bool) -> Pile | None:
    # Subset sums, so that a hand of any size is quick.
    best: dict[tuple[int, bool], Pile] = {(0, not needs_thunder): ()}
    for card in spendable:
        for (total, reaches), payment in list(best.items()):
            if total >= need and reaches:
                continue
            key, longer = (total + cards.power[card], reaches or card in cards.thunder), (*payment, card)
            if key not in best or (len(longer), longer) < (len(best[key]), best[key]):
                best[key] = longer
    enough = [total for total, reaches in best if reaches and total >= need]
    return best[min(enough), True] if enough else None
