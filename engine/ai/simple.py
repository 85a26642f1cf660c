"""This module defines the two yardstick players.

`baseline` is fixed for good: every other AI is measured against it.
"""

from random import Random

from engine.actions import END_TURN, Action, Question, QuestionKind, Target, choose
from engine.cards import CardSet, Pile
from engine.rules.legal import legal_actions
from engine.rules.payments import cheapest_payment, payable
from engine.rules.targets import hero_targets, market_targets, stack_targets
from engine.views import View

_TAKING = frozenset(
    {
        QuestionKind.REPLENISH,
        QuestionKind.GAIN,
        QuestionKind.RECALL,
        QuestionKind.SEEK,
        QuestionKind.UPGRADE_TO,
    }
)


def random_player(view: View, chance: Random) -> Action:
    return chance.choice(legal_actions(view))


def baseline(view: View, _chance: Random) -> Action:
    """Exorcise for the most points, else buy the dearest card, else use a hero, else end the turn."""
    cards, hand = view.cards, view.hand
    if view.question is not None:
        return _answer(cards, view.question)
    if not hand:
        return END_TURN
    if ghosts := payable(cards, hand, stack_targets(view)):
        target = _most_worth(ghosts, cards.points)
    elif wares := payable(cards, hand, market_targets(view)):
        target = _most_worth(wares, cards.cost)
    elif heroes := payable(cards, hand, hero_targets(view)):
        target = heroes[0]
    else:
        return END_TURN
    return target.paid_with(cheapest_payment(cards, hand, target) or ())


def _most_worth(targets: list[Target], worth: Pile) -> Target:
    best = targets[0]
    for target in targets:
        if worth[target.card] > worth[best.card]:
            best = target
    return best


def _answer(cards: CardSet, question: Question) -> Action:
    """Take the dearest cards and give up the cheapest, as many as allowed; ties go left."""
    costs = [cards.cost[card] for card in question.options]
    order = sorted(range(len(costs)), key=costs.__getitem__, reverse=question.kind in _TAKING)
    return choose(order[: question.most])
