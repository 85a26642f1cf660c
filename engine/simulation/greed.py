"""This player never weighs an exorcism, which shows whether weighing them matters."""

from dataclasses import dataclass
from random import Random

from engine.actions import EXORCISE, Action
from engine.advice import affordable, ranked_payments
from engine.ai import Strategy
from engine.views import View


@dataclass(frozen=True, slots=True)
class Greedy:
    """This exorcises for the most points whenever it can, with the payment that a button would propose."""

    otherwise: Strategy

    def __call__(self, view: View, chance: Random) -> Action:
        prey = [] if view.question else [target for target in affordable(view) if target.verb is EXORCISE]
        if not prey:
            return self.otherwise(view, chance)
        richest = max(prey, key=lambda target: view.cards.points[target.card])
        return richest.paid_with(ranked_payments(view, richest)[0])
