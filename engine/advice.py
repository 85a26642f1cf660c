"""Which payment to propose, so that one tap can be one move."""

from dataclasses import replace
from typing import NamedTuple

from engine.actions import EXORCISE, Target, Terms, choose
from engine.cards import Effect, Pile
from engine.rules.moves import apply
from engine.rules.payments import cheapest_payment, minimal_payments, payable
from engine.rules.targets import targets
from engine.rules.worth import consequences
from engine.sampling import forget_luck, sample
from engine.state import HAND_SIZE, Game
from engine.views import View

_PAYMENTS_WEIGHED = 24


class _Option(NamedTuple):
    payment: Pile
    still_open: frozenset[Target]
    effects: tuple[Effect, ...]
    burnt: Pile


def affordable(view: View) -> list[Target]:
    """The targets that the viewer's hand can pay for."""
    return payable(view.cards, view.hand, targets(view))


class Advice(NamedTuple):
    payments: list[Pile]
    """The minimal ones, first the one that keeps the most of the turn open."""
    sole_sensible: Pile | None
    """That first one, unless another keeps something else open or fires other effects."""


def advise(view: View, target: Target) -> Advice:
    payments = _payments(view, target)
    if len(payments) < 2:
        return Advice(payments, next(iter(payments), None))
    best, *_ = options = _ranked(view, target, payments)
    obvious = all(
        other.still_open <= best.still_open and (other.effects, other.burnt) == (best.effects, best.burnt)
        for other in options
    )
    return Advice([option.payment for option in options], best.payment if obvious else None)


def ranked_payments(view: View, target: Target) -> list[Pile]:
    return advise(view, target).payments


def open_after(view: View, target: Target, payment: Pile) -> list[Target]:
    """What the viewer can then still pay for, with no luck and declining what can be declined."""
    return _open_after(_viewer_to_pay(view), target, payment)


def _payments(view: View, target: Target) -> list[Pile]:
    cheapest = cheapest_payment(view.cards, view.hand, target)
    if cheapest is None:
        return []
    minimal = minimal_payments(view.cards, view.hand, target, _PAYMENTS_WEIGHED)
    return list(dict.fromkeys([cheapest, *minimal]))


def _ranked(view: View, target: Target, payments: list[Pile]) -> list[_Option]:
    cards, game = view.cards, _viewer_to_pay(view)

    def weigh(payment: Pile) -> _Option:
        fired, burnt = consequences(game, target, payment)
        still_open = [
            later._replace(terms=None) if later.terms else later
            for later in _open_after(game.copy(), target, payment)
        ]
        return _Option(payment, frozenset(still_open), tuple([pending.effect for pending in fired]), burnt)

    def merit(option: _Option) -> tuple[int, ...]:
        exorcisms = sum([cards.points[t.card] for t in option.still_open if t.verb is EXORCISE])
        benefit = sum([-1 if effect.harmful else 1 for effect in option.effects])
        power = cards.total_power(option.payment)
        return -exorcisms, -len(option.still_open), len(option.burnt), -benefit, power, len(option.payment)

    return sorted(map(weigh, payments), key=merit)


def _viewer_to_pay(view: View) -> Game:
    """Also for a viewer who is waiting or has a question to answer first. Nothing is left to reveal."""
    game = sample(replace(view, deck_count=0), seed=0)
    game.active, game.starting, game.agenda = view.seat or 0, False, ()
    game.question = game.ending = None
    return game


def _open_after(game: Game, target: Target, payment: Pile) -> list[Target]:
    apply(game, target.paid_with(payment))
    while game.question is not None:
        apply(game, choose(range(game.question.least)))
    if game.ending is not None:
        return []
    forget_luck(game, [])
    hand, later = game.players[game.active].hand, targets(game)
    return payable(game.cards, hand, later if len(hand) < HAND_SIZE else map(_roughly, later))


def _roughly(target: Target) -> Target:
    """As if no card affected another. A search of a large hand after each payment would take seconds."""
    terms = target.terms
    return target if terms is None else target._replace(terms=Terms(terms.power, frozenset(), (), (), ()))
