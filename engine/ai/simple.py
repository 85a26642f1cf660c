"""The two yardstick players. `baseline` is fixed for good: every other AI is measured against it."""

from collections.abc import Iterable
from random import Random

from engine.actions import END_TURN, Action, choose
from engine.cards import CardSet, Pile
from engine.rules.legal import legal_actions
from engine.rules.payments import can_pay, cheapest_payment
from engine.rules.targets import Target, hero_targets, market_targets, stack_targets
from engine.state import Question, QuestionKind
from engine.views import View

_TAKING = frozenset({QuestionKind.REPLENISH, QuestionKind.GAIN, QuestionKind.RECALL})


def random_player(view: View, chance: Random) -> Action:
    return chance.choice(legal_actions(view))


def baseline(view: View, _chance: Random) -> Action:
    """Exorcise for the most points, else buy the dearest card, else use a hero, else end the turn."""
    cards, hand = view.cards, view.hand
    if view.question is not None:
        return _answer(cards, view.question)
    if not hand:
        return END_TURN
    target = (
        _most_worth(cards, hand, stack_targets(cards, view.stacks, view.boons), cards.points)
        or _most_worth(cards, hand, market_targets(cards, view.market, view.boons), cards.cost)
        or _leftmost(cards, hand, hero_targets(cards, view.heroes, view.heroes_up))
    )
    payment = target and cheapest_payment(cards, hand, target)
    return target.paid_with(payment) if target and payment else END_TURN


def _most_worth(cards: CardSet, hand: Pile, targets: Iterable[Target], worth: Pile) -> Target | None:
    best, best_worth = None, -1
    for target in targets:
        if worth[target.card] > best_worth and can_pay(cards, hand, target):
            best, best_worth = target, worth[target.card]
    return best


def _leftmost(cards: CardSet, hand: Pile, targets: Iterable[Target]) -> Target | None:
    for target in targets:
        if can_pay(cards, hand, target):
            return target
    return None


def _answer(cards: CardSet, question: Question) -> Action:
    """Take the dearest cards and give up the cheapest, as many as allowed; ties go left."""
    costs = [cards.cost[card] for card in question.options]
    order = sorted(range(len(costs)), key=costs.__getitem__, reverse=question.kind in _TAKING)
    return choose(order[: question.most])
