"""Which payment to propose, so that one tap can be one move."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from engine.actions import Verb
from engine.cards import Effect, Kind, Pile
from engine.cards.model import HARMFUL_EFFECTS
from engine.rules.payments import can_pay, cheapest_payment, minimal_payments
from engine.rules.piles import replaced, without
from engine.rules.targets import Target, targets
from engine.state import Boons
from engine.views import View

_PAYMENTS_WEIGHED = 24


class _Option(NamedTuple):
    payment: Pile
    still_open: frozenset[Target]
    effects: tuple[Effect, ...]
    power: int


def affordable(view: View) -> list[Target]:
    """The targets that the viewer's hand can pay for."""
    return [target for target in targets(view) if can_pay(view.cards, view.hand, target)]


def ranked_payments(view: View, target: Target) -> list[Pile]:
    """Minimal payments, first the one that keeps the most of the turn open."""
    return [option.payment for option in _options(view, target)]


def sole_sensible_payment(view: View, target: Target) -> Pile | None:
    """The best payment, unless there is none or another keeps something else open or fires other effects."""
    options = _options(view, target)
    if not options:
        return None
    best, *others = options
    if all(other.still_open <= best.still_open and other.effects == best.effects for other in others):
        return best.payment
    return None


def _options(view: View, target: Target) -> list[_Option]:
    cards = view.cards
    cheapest = cheapest_payment(cards, view.hand, target)
    if cheapest is None:
        return []
    payments = dict.fromkeys(
        [cheapest, *islice(minimal_payments(cards, view.hand, target), _PAYMENTS_WEIGHED)]
    )
    later = _targets_after(view, target)
    to_hand = target.verb is Verb.BUY and (view.boons.deliver or cards[target.card].kind is Kind.BAG)
    hand = (*view.hand, target.card) if to_hand else view.hand

    def weigh(payment: Pile) -> _Option:
        rest = without(hand, payment)
        return _Option(
            payment,
            frozenset(other for other in later if can_pay(cards, rest, other)),
            tuple(effect for card in payment for effect in cards[card].effects),
            sum(cards.power[card] for card in payment),
        )

    def merit(option: _Option) -> tuple[int, ...]:
        exorcisms = sum(cards.points[t.card] for t in option.still_open if t.verb is Verb.EXORCISE)
        benefit = sum(-1 if effect.kind in HARMFUL_EFFECTS else 1 for effect in option.effects)
        return -exorcisms, -len(option.still_open), -benefit, option.power, len(option.payment)

    return sorted(map(weigh, payments), key=merit)


def _targets_after(view: View, target: Target) -> list[Target]:
    boons, place = view.boons, target.place
    if target.verb is Verb.BUY:
        spent = boons._replace(discount=0, deliver=False)
        return targets(replace(view, market=replaced(view.market, place, None), boons=spent))
    if target.verb is Verb.EXORCISE:
        stacks = replaced(view.stacks, place, view.stacks[place][:-1])
        return targets(replace(view, stacks=stacks, boons=Boons(boons.discount, boons.deliver)))
    return targets(replace(view, heroes_up=replaced(view.heroes_up, place, False)))
