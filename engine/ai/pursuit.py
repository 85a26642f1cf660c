"""This AI pursues a challenge's goal. It is `hard`'s planner, with progress worth more than points."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.actions import END_TURN, Action
from engine.advice import affordable
from engine.ai.appraisal import Appraisal
from engine.ai.planner import Search
from engine.ai.team import planner_for
from engine.ai.weights import HARD, Weights
from engine.cards.challenge import Aim, Goal
from engine.cards.vocabulary import Benefit
from engine.mechanics.goals import is_met, progress
from engine.rules.moves import apply
from engine.state import Game
from engine.views import View, view

_SEARCH = Search(moves=5, payments=2, answers=3, samples=2, breadth=(4, 2, 1))
_WHOLE_GOAL = 40.0  # These points are shared among the goal's steps.
_FINISHING = 40.0
_LEAST_TURNS_LEFT = 2.0  # An AI that is late still has to build its deck.

# This is what a card must be good for to bring a goal nearer, where plain strength does not.
_TOOLS = {
    Aim.HUNT: Benefit.REACH,
    Aim.STACKS: Benefit.REACH,
    Aim.MERIT: Benefit.POINTS,
    Aim.BANISH: Benefit.THINNING,
}
_TOOL = 6.0


class Pursuer(NamedTuple):
    """This strategy is a function of the view alone."""

    weights: Weights = HARD
    haste: float = 0.75
    """This is the share of the turn limit in which it means to finish."""
    star: Goal | None = None
    """This star is to be met along with the goal."""

    def __call__(self, seen: View) -> Action:
        if seen.question is None and not affordable(seen):
            return END_TURN
        challenge = seen.cards.challenge
        assert challenge is not None
        goals, finish = [challenge.goal], self.haste * challenge.turns
        if self.star is not None and self.star.aim is Aim.TURNS:
            finish = self.star.count
        elif self.star is not None and not self.star.can_only_be_lost:
            goals.append(self.star)
        left = min(challenge.turns - seen.turn, max(_LEAST_TURNS_LEFT, finish - seen.turn))
        # An appraisal reads the turns to come from the size of the public deck.
        weights = self.weights._replace(pace=left / max(1, seen.deck_count), king_haste=0.0, victory=0.0)
        planner = planner_for(seen, weights, _SEARCH)
        planner.worth = _Intent(seen, planner.weights, goals)
        return max(planner.options(), key=lambda option: option[0])[1]

    def play_out(self, game: Game) -> list[Action]:
        """Play the game in place, and return its moves."""
        line = []
        while game.ending is None:
            line.append(self(view(game, 0)))
            apply(game, line[-1])
        return line


def _share(game: Game, goal: Goal) -> float:
    """Part of a sweep is gone when the turn ends."""
    return is_met(game, goal) if goal.aim is Aim.SWEEP else progress(game, goal) / goal.count


class _Intent(Appraisal):
    def __init__(self, seen: View, weights: Weights, goals: Sequence[Goal]) -> None:
        super().__init__(seen, weights)
        self._seen, self._goals = seen, goals
        self._open = [goal for goal in goals if not is_met(seen, goal)]

    def of_holdings(self, game: Game) -> float:
        steps = [_share(game, goal) for goal in self._goals]
        # Reaching the goal ends the game, which is a loss while a star is still to be earned.
        finishing = 0 if steps[0] < 1 else 1 if min(steps) == 1 else -2
        return super().of_holdings(game) + _WHOLE_GOAL * sum(steps) + _FINISHING * finishing

    def of_prize(self, card: int) -> float:
        return super().of_prize(card) + _TOOL * sum(self._is_named(goal, card) for goal in self._open)

    def _gaining(self, card: int) -> float:
        return super()._gaining(card) + _TOOL * sum(self._serves(goal, card) for goal in self._open)

    def _is_named(self, goal: Goal, card: int) -> bool:
        return bool(goal.of) and card in self._seen.cards.matching[goal.of]

    def _serves(self, goal: Goal, index: int) -> bool:
        cards, card = self._seen.cards, self._seen.cards[index]
        if goal.aim is Aim.SCHOOLS:
            return card.school not in {"", *(cards[each].school for each in self._seen.players[0].owned)}
        if goal.aim not in _TOOLS:
            return self._is_named(goal, index)
        benefits = {each.meaning.benefit for each in card.abilities if each.trigger != "scoring"}
        return _TOOLS[goal.aim] in benefits | ({Benefit.REACH} if card.thunder else set())
