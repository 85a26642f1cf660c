"""The payments and the answers that are worth weighing."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from heapq import nlargest

from engine.actions import BUY, Action, Target, choose
from engine.cards import CardSet, Pile
from engine.errors import IllegalAction
from engine.piles import merged, without
from engine.rules import legal
from engine.rules.payments import cheapest_payment, check_payment, minimal_payments
from engine.state import Question


@lru_cache(maxsize=1024)
def payments(cards: CardSet, spendable: Pile, need: int, needs_thunder: bool, most: int) -> tuple[Pile, ...]:
    """Up to `most` payments, the cheapest first."""
    target = Target(BUY, 0, 0, need, frozenset(spendable), needs_thunder)
    if (cheapest := cheapest_payment(cards, spendable, target)) is None:
        return ()
    minimal = list(minimal_payments(cards, spendable, target, 4 * most)) if most > 1 else []
    padded = [longer for payment in minimal for longer in _padded(cards, spendable, target, payment)]
    found = sorted(dict.fromkeys([cheapest, *padded, *minimal]), key=cards.total_power)
    return tuple(found[:most])


def _padded(cards: CardSet, spendable: Pile, target: Target, payment: Pile) -> Iterator[Pile]:
    """The payment plus one card that joins only for its effect, where rule 18 lets it."""
    for card in dict.fromkeys(without(spendable, payment)):
        if not all(effect.harmful for effect in cards[card].effects):
            with suppress(IllegalAction):
                check_payment(cards, spendable, target, (*payment, card))
                yield merged(payment, (card,))


def answers(question: Question, merits: list[float], most: int) -> list[Action]:
    """Up to `most` different answers, the likeliest first. A merit above zero beats declining."""
    order = sorted(range(len(merits)), key=merits.__getitem__, reverse=True)
    count = max(question.least, sum([merits[place] > 0 for place in order[: question.most]]))
    likeliest = choose(order[:count])
    if most == 1:
        return [likeliest]
    best = nlargest(
        most, legal.answers(question), key=lambda answer: sum([merits[at] for at in answer.picks])
    )
    return list(dict.fromkeys([likeliest, *best]))[:most]
