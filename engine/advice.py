"""This module decides which payment to propose and what it would gain, so that one tap can be one move.

All of it is played by the real rules on a game sampled from the player's view, and none of it counts on
a card that is still to be drawn or revealed.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from engine.actions import BUY, EXORCISE, HERO, Target, Terms, choose
from engine.cards import Effect, Pile
from engine.cards.model import Pending
from engine.errors import IllegalAction
from engine.events import Event, EventKind
from engine.rules.ledger import Part, ledger
from engine.rules.moves import apply
from engine.rules.payments import cheapest_payment, check_payment, minimal_payments, payable, shortfall
from engine.rules.targets import targets
from engine.rules.worth import consequences
from engine.sampling import forget_luck, sample
from engine.state import HAND_SIZE, Game
from engine.views import View

_PAYMENTS_WEIGHED = 24
_NEXT_PAYMENTS_WEIGHED = 4
_MOST_QUESTIONS = 12
"""A legal set can ask a thousand after one payment. What lies behind more than these is not counted."""
_SCORES = "merit"
_UNCERTAIN = (EventKind.DREW, EventKind.CHOSE)


class _Option(NamedTuple):
    payment: Pile
    still_open: frozenset[Target]
    effects: tuple[Effect, ...]
    burnt: Pile
    """Curses are not among these, since losing one is a gain."""
    curses: int
    combination: int
    """These are the points that effects score now, and at best in the next move."""


class Advice(NamedTuple):
    payments: list[Pile]
    """These are the minimal payments, also with curses added. The first keeps most of the turn open."""
    sole_sensible: Pile | None
    """This is the first payment, unless another keeps something else open or fires other effects."""


class Offer(NamedTuple):
    """This is a move, with all that it is certain to bring."""

    target: Target
    payment: Pile
    parts: tuple[Part, ...]
    effects: tuple[Pending, ...]
    """These are the effects that it fires, apart from those that score."""
    burnt: Pile
    ends_game: bool

    @property
    def points(self) -> int:
        return sum([part.points for part in self.parts])


def affordable(view: View) -> list[Target]:
    """Return the targets that the viewer's hand can pay for."""
    return payable(view.cards, view.hand, targets(view))


def still_open(view: View) -> list[Target]:
    """Return the moves that End turn asks about before it gives them up."""
    return [target for target in affordable(view) if target.verb is not HERO]


def distinct(view: View, moves: list[Target]) -> list[Target]:
    """Count two copies of a card for sale as one move."""
    return [each for each in moves if each.verb is not BUY or view.market.index(each.card) == each.place]


def offers(view: View) -> list[Offer]:
    """Return each affordable move with its proposed payment."""
    moves = distinct(view, affordable(view))
    if not moves:
        return []
    game = _viewer_to_pay(view)
    return [_preview(game, target, _advise(game, target).payments[0]) for target in moves]


def preview(view: View, target: Target, payment: Pile) -> Offer:
    return _preview(_viewer_to_pay(view), target, payment)


def advise(view: View, target: Target) -> Advice:
    return _advise(_viewer_to_pay(view), target)


def advise_or_refuse(view: View, target: Target) -> Advice:
    """Raise IllegalAction, with the reason, if nothing in the hand pays."""
    if (reason := shortfall(view.cards, view.hand, target)) is not None:
        raise reason
    return advise(view, target)


def ranked_payments(view: View, target: Target) -> list[Pile]:
    return advise(view, target).payments


def open_after(view: View, target: Target, payment: Pile) -> list[Target]:
    """Return what the viewer can then still pay for, with no luck and declining what can be declined."""
    return _open_after(_viewer_to_pay(view), target, payment)


def _advise(game: Game, target: Target) -> Advice:
    cards, hand = game.cards, game.players[game.active].hand
    if (cheapest := cheapest_payment(cards, hand, target)) is None:
        return Advice([], None)
    payments = dict.fromkeys([cheapest, *minimal_payments(cards, hand, target, _PAYMENTS_WEIGHED)])
    if cards.curses:
        payments |= dict.fromkeys(_with_curses(game, target, list(payments)))
    if len(payments) == 1:
        return Advice([cheapest], cheapest)

    def rank(option: _Option) -> tuple[int, ...]:
        exorcisms = sum([cards.points[t.card] for t in option.still_open if t.verb is EXORCISE])
        benefit = sum([-1 if effect.harmful else 1 for effect in option.effects])
        within_reach = -exorcisms - option.combination, -len(option.still_open)
        thrift = cards.total_power(option.payment), len(option.payment)
        return *within_reach, len(option.burnt), -benefit, -option.curses, *thrift

    best, *_ = options = sorted([_weigh(game, target, payment) for payment in payments], key=rank)
    obvious = all(
        other.still_open <= best.still_open
        and other.combination <= best.combination
        and (other.effects, other.burnt) == (best.effects, best.burnt)
        for other in options
    )
    return Advice([option.payment for option in options], best.payment if obvious else None)


def _with_curses(game: Game, target: Target, payments: list[Pile]) -> Iterator[Pile]:
    """Add the hand's curses to each payment where that is legal, since spending one may be rid of it."""
    cards, hand = game.cards, game.players[game.active].hand
    curses = [card for card in hand if card in cards.curses]
    for payment in payments if curses else ():
        longer = tuple(sorted([card for card in payment if card not in curses] + curses))
        with suppress(IllegalAction):
            check_payment(cards, hand, target, longer)
            yield longer


def _weigh(game: Game, target: Target, payment: Pile) -> _Option:
    fired, burnt = consequences(game, target, payment)
    after = game.copy()
    later = _open_after(after, target, payment)
    return _Option(
        payment,
        frozenset([each._replace(terms=None) if each.terms else each for each in later]),
        tuple([pending.effect for pending in fired]),
        tuple([card for card in burnt if card not in game.cards.curses]),
        sum([card in game.cards.curses for card in burnt]),
        _scored(fired) + _next_combination(after, later),
    )


def _scored(fired: tuple[Pending, ...]) -> int:
    return sum([pending.effect.amount for pending in fired if pending.effect.kind == _SCORES])


def _next_combination(game: Game, later: list[Target]) -> int:
    """Return the most that the cards left in hand can score by their effects in one more move."""
    cards, hand = game.cards, game.players[game.active].hand
    effects = cards.abilities["effects"]
    scorers = {card for card in hand for ability in effects.get(card, ()) if ability.word == _SCORES}
    if not scorers:
        return 0
    fired = [
        consequences(game, target, payment)[0]
        for target in later
        for payment in minimal_payments(cards, hand, target, _NEXT_PAYMENTS_WEIGHED)
        if not scorers.isdisjoint(payment)
    ]
    return max([_scored(tuple([p for p in each if p.source in scorers])) for each in fired], default=0)


def _preview(game: Game, target: Target, payment: Pile) -> Offer:
    fired, burnt = consequences(game, target, payment)
    after = game.copy()
    events = _play(after, target, payment)
    # After a draw or a choice, what happens is not yet certain, so only points fixed by the payment count.
    draw = next((at for at, event in enumerate(events) if event.kind in _UNCERTAIN), len(events))
    fixed = {(source, effect.amount) for source, effect in fired if effect.kind == _SCORES}
    parts = [
        part
        for at, (event, parts) in enumerate(ledger(after, events))
        if at < draw or (event.kind is EventKind.MERIT and (event.card, event.amount) in fixed)
        for part in parts
    ]
    ends_game = after.ending is not None
    effects = () if ends_game else tuple([each for each in fired if each.effect.kind != _SCORES])
    return Offer(target, payment, tuple(parts), effects, burnt, ends_game)


def _viewer_to_pay(view: View) -> Game:
    """Let the viewer move, even one who waits or has a question to answer. Nothing is left to reveal."""
    game = sample(replace(view, deck_count=0), seed=0)
    game.active, game.starting, game.agenda = view.seat or 0, False, ()
    game.question = game.ending = None
    return game


def _play(game: Game, target: Target, payment: Pile) -> list[Event]:
    events = apply(game, target.paid_with(payment))
    for _ in range(_MOST_QUESTIONS):
        if game.question is None:
            break
        events += apply(game, choose(range(game.question.least)))
    return events


def _open_after(game: Game, target: Target, payment: Pile) -> list[Target]:
    _play(game, target, payment)
    if game.ending is not None:
        return []
    forget_luck(game, [])
    hand, later = game.players[game.active].hand, targets(game)
    return payable(game.cards, hand, later if len(hand) < HAND_SIZE else map(_roughly, later))


def _roughly(target: Target) -> Target:
    """Act as if no card affected another, since searching a large hand after each payment takes seconds."""
    terms = target.terms
    return target if terms is None else target._replace(terms=Terms(terms.power, frozenset(), (), (), ()))
