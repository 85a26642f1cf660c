"""Find which cards make a payment's numbers differ from the printed ones.

Each aura is tried by itself with the real rules, so that nothing here knows what any ability does.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.actions import Target
from engine.cards import CardSet, Pile
from engine.effects.standing import Circumstances, circumstances, on_terms
from engine.rules.worth import powers_in, surcharge
from engine.views import View


class Figure(NamedTuple):
    printed: int
    now: int
    causes: Pile = ()
    """Each copy of a card whose rule changes the figure is here, including the card itself."""


class Bill(NamedTuple):
    need: Figure
    powers: tuple[Figure, ...]
    """There is one for each card of the payment, in its order."""


def bill(view: View, target: Target, payment: Pile) -> Bill:
    """Return what the target needs of this payment, and what each of its cards is worth."""
    cards, about = view.cards, (target.card, *payment)
    printed = (cards.cost[target.card], *[cards.power[card] for card in payment])
    causes: list[Pile] = [()] * len(about)
    if target.terms is not None:
        table = circumstances(view)
        plain = _figures(cards, _under(cards, table._replace(auras=()), target), payment)
        causes = [(card,) * (own != was) for card, own, was in zip(about, plain, printed, strict=True)]
        for source in dict.fromkeys(table.auras):
            copies = (source,) * table.auras.count(source)
            alone = table._replace(auras=copies)
            for at, figure in enumerate(_figures(cards, _under(cards, alone, target), payment)):
                if figure != plain[at]:
                    causes[at] = (*(each for each in causes[at] if each != source), *copies)
    need, *powers = map(Figure, printed, _figures(cards, target, payment), causes)
    return Bill(need._replace(now=max(0, need.now)), tuple(powers))


def _figures(cards: CardSet, target: Target, payment: Pile) -> tuple[int, ...]:
    return (target.need + surcharge(cards, target, payment), *powers_in(cards, target, payment))


@lru_cache(maxsize=512)
def _under(cards: CardSet, table: Circumstances, target: Target) -> Target:
    return on_terms(cards, table, target._replace(need=cards.cost[target.card], terms=None))
