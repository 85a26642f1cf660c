"""List what a player may do."""

from itertools import islice

from engine.actions import END_TURN, Action, Question, choose
from engine.rules.payments import MOST_TRIES, minimal_payments
from engine.rules.targets import targets
from engine.views import View


def legal_actions(view: View) -> list[Action]:
    """Return the viewer's distinct actions, with minimal payments only; `apply` accepts any legal payment.

    A hand of dozens has millions, and gets MOST_TRIES for each target or each size of answer.
    """
    if view.ending is not None or view.seat != view.active:
        return []
    if view.question is not None:
        return answers(view.question)
    paid = [
        target.paid_with(payment)
        for target in targets(view)
        for payment in minimal_payments(view.cards, view.hand, target)
    ]
    return [*paid, END_TURN]


def answers(question: Question) -> list[Action]:
    labels = list(map(question.identity, range(len(question.options))))
    # Extend by the leftmost copy only, so that the work follows the answers and not the pile's size.
    leftmost: dict[tuple[bool, int], int] = {}
    onward: dict[int, list[int]] = {len(labels): []}
    for place in reversed(range(len(labels))):
        leftmost[labels[place]] = place
        onward[place] = sorted(leftmost.values())
    found: list[Action] = []
    chosen: list[tuple[int, ...]] = [()]
    for count in range(question.most + 1):
        if count:
            longer = ((*picks, pick) for picks in chosen for pick in onward[picks[-1] + 1 if picks else 0])
            chosen = list(islice(longer, MOST_TRIES))
        if count >= question.least:
            found += map(choose, chosen)
    return found
