"""The payments and the answers that are worth weighing."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice

from engine.actions import BUY, Target
from engine.cards import CardSet, Pile
from engine.piles import merged, without
from engine.rules.payments import cheapest_payment, minimal_payments
from engine.state import Question

_MOST_CARDS_WEIGHED = 8  # a larger hand has power to spare, and its cheapest payment is slow to find
_PICKS_SCANNED = 64


@lru_cache(maxsize=8192)
def payments(cards: CardSet, spendable: Pile, need: int, needs_thunder: bool, most: int) -> tuple[Pile, ...]:
    """Up to `most` payments, the cheapest first."""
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
    return tuple(found[:most])


def _padded(cards: CardSet, spendable: Pile, target: Target, payment: Pile) -> list[Pile]:
    """The payment plus one card that joins only for its effect, where rule 18 lets it."""
    if any(cards.power[card] >= target.need for card in payment):
        return []
    return [
        merged(payment, (card,))
        for card in dict.fromkeys(without(spendable, payment))
        if cards.power[card] < target.need and not all(effect.harmful for effect in cards[card].effects)
    ]


def answers(question: Question, merits: list[float], most: int) -> list[tuple[int, ...]]:
    """Up to `most` different answers, the likeliest first. A merit above zero beats declining."""
    order = sorted(range(len(merits)), key=merits.__getitem__, reverse=True)
    count = max(question.least, sum([merits[place] > 0 for place in order[: question.most]]))
    if most == 1:
        return [tuple(order[:count])]

    # Copies of a card in the same pile are interchangeable.
    distinct: dict[tuple[tuple[bool, int], ...], tuple[int, ...]] = {}
    for picks in islice(_likeliest_first(order, count, question), _PICKS_SCANNED):
        distinct.setdefault(tuple([(at < question.from_hand, question.options[at]) for at in picks]), picks)
        if len(distinct) == most:
            break
    return list(distinct.values())


def _likeliest_first(order: list[int], count: int, question: Question) -> Iterator[tuple[int, ...]]:
    sizes = sorted(range(question.least, question.most + 1), key=lambda size: abs(size - count))
    for size in sizes:
        yield tuple(order[:size])
    for size in sorted(sizes, key=lambda size: size > 2 and size != count):
        yield from combinations(order, size)
