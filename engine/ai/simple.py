"""The two yardstick players. `baseline` is fixed for good: every other AI is measured against it."""

from random import Random

from engine.actions import END_TURN, Action, Verb, choose
from engine.cards import CardSet
from engine.rules.legal import legal_actions
from engine.rules.payments import cheapest_payment
from engine.rules.targets import targets
from engine.state import Question, QuestionKind
from engine.views import View

_TAKING = frozenset({QuestionKind.REPLENISH, QuestionKind.GAIN, QuestionKind.RECALL})


def random_player(view: View, chance: Random) -> Action:
    return chance.choice(legal_actions(view))


def baseline(view: View, _chance: Random) -> Action:
    """Exorcise for the most points, else buy the dearest card, else use a hero, else end the turn."""
    cards = view.cards
    if view.question is not None:
        return _answer(cards, view.question)
    available = targets(view)
    for verb, worth in ((Verb.EXORCISE, cards.points), (Verb.BUY, cards.cost), (Verb.HERO, None)):
        best, best_worth = None, -1
        for target in available:
            if target.verb is verb and (value := worth[target.card] if worth else 0) > best_worth:
                payment = cheapest_payment(cards, view.hand, target)
                if payment is not None:
                    best, best_worth = target.paid_with(payment), value
        if best is not None:
            return best
    return END_TURN


def _answer(cards: CardSet, question: Question) -> Action:
    """Take the dearest cards and give up the cheapest, as many as allowed; ties go left."""
    sign = -1 if question.kind in _TAKING else 1
    order = sorted(range(len(question.options)), key=lambda at: sign * cards.cost[question.options[at]])
    return choose(order[: question.most])
