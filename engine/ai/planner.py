"""Planning the rest of a turn: a search over moves that averages over the cards it may draw."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.actions import BUY, END_TURN, EXORCISE, Action, choose
from engine.ai.answers import answered, banishing_spent_cards, candidates, question_of
from engine.ai.appraisal import Appraisal
from engine.ai.outlook import Outlook, deals
from engine.ai.sketch import Sketch, after_drawing, after_paying, after_sealing, payments, reshuffled
from engine.ai.weights import Weights
from engine.cards import Effect, EffectKind, Pile
from engine.rules.targets import Target, hero_targets, market_targets, stack_targets, target_at
from engine.state import BOON_EFFECTS, Question, QuestionKind
from engine.views import View

Effects = tuple[Effect, ...]

_EFFECTS_FOLLOWED = 8  # bounds the recursion, whatever a card set piles on one move
_PATIENCE = 0.999  # of two equal plans, the one that gains first wins
_EFFORT = 0.01  # a move must gain something


class Search(NamedTuple):
    """How hard to look."""

    moves: int
    """How many moves ahead."""
    payments: int = 1
    """Per target."""
    answers: int = 3
    """To the open question. One further on gets its likeliest answer."""
    draws: int = 0
    """How many draws in a row are sampled. Later ones count as average cards."""
    samples: int = 0
    work: int | None = None
    """The most moves tried in all."""


class OutOfWork(Exception):
    """The search needs more than its budget."""


class Planner:
    """Values are in points, and count what the rest of the turn gains."""

    def __init__(self, view: View, weights: Weights, search: Search) -> None:
        self.view, self.weights, self.search = view, weights, search
        self.cards = view.cards
        self.worth = Appraisal(view, weights)
        self.outlook = Outlook(view, weights, self.worth)
        self.start = Sketch.of(view)
        self._known: dict[tuple[object, ...], float] = {}
        self._work = 0

    def options(self) -> list[tuple[float, Action]]:
        """The moves worth weighing, each with the value of the best plan that it begins."""
        question, search = self.view.question, self.search
        if question is not None:
            picks = candidates(self.cards, self.start, question, self.worth, search.answers)
            return [(self.value(action), action) for action in map(choose, picks)]
        found = [(self.outlook.after_turn(self.start), END_TURN)]
        for target, payment, effects in self.moves(self.start):
            value = self._after_move(self.start, target, payment, effects, search.moves - 1, search.draws)
            found.append((value, target.paid_with(payment)))
        return found

    def value(self, action: Action) -> float:
        """The value of the best plan that begins with this legal action."""
        view, (moves, draws) = self.view, (self.search.moves, self.search.draws)
        if view.question is not None:
            waiting = tuple([pending.effect for pending in view.agenda[:_EFFECTS_FOLLOWED]])
            return self._after_answer(self.start, view.question, action.picks, waiting, moves - 1, draws)
        if action.verb is END_TURN.verb:
            return self.outlook.after_turn(self.start)
        payment = tuple(sorted(action.payment))
        effects = tuple([effect for card in payment for effect in self.cards[card].effects])
        target = target_at(view, action.verb, action.place)
        return self._after_move(self.start, target, payment, effects, moves - 1, draws)

    def moves(self, sketch: Sketch) -> Iterator[tuple[Target, Pile, Effects]]:
        cards, hand, most = self.cards, sketch.hand, self.search.payments
        total = sum(map(cards.power.__getitem__, hand))
        for target in (
            *stack_targets(cards, sketch.stacks, sketch.boons),
            *market_targets(cards, sketch.market, sketch.boons),
            *hero_targets(cards, self.view.heroes, sketch.heroes_up),
        ):
            if target.need <= total and (spendable := tuple(filter(target.accepts.__contains__, hand))):
                for payment, effects in payments(cards, spendable, target.need, target.needs_thunder, most):
                    yield target, payment, effects

    def _best(self, sketch: Sketch, moves: int, draws: int) -> float:
        if moves <= 0 or not sketch.hand:
            return self.outlook.after_turn(sketch)
        # The discard pile follows from the rest closely enough, and its order would split equal plans.
        key = sketch[:-1], draws, min(moves, len(sketch.hand) + 1)
        best = self._known.get(key)
        if best is None:
            best = self.outlook.after_turn(sketch)
            for target, payment, effects in self.moves(sketch):
                if effects or target.verb is not BUY or self.worth.gaining(target.card) > 0:
                    best = max(best, self._after_move(sketch, target, payment, effects, moves - 1, draws))
            self._known[key] = best
        return best

    def _after_move(
        self, sketch: Sketch, target: Target, payment: Pile, effects: Effects, moves: int, draws: int
    ) -> float:
        self._spend_work()
        cards, card = self.cards, target.card
        sketch = after_paying(cards, sketch, target, payment)
        if target.verb is BUY:
            gain = self.worth.gaining(card)
        else:
            effects += cards.all[card].effects
            gain = cards.points[card]
            if card == cards.kings[-1]:
                return gain + self.weights.king + self.outlook.after_game(sketch)
            if target.verb is EXORCISE:
                gain += self.weights.ghost if card in cards.ghosts else self.weights.king
        return gain - _EFFORT + _PATIENCE * self._resolve(sketch, effects[:_EFFECTS_FOLLOWED], moves, draws)

    def _resolve(self, sketch: Sketch, effects: Effects, moves: int, draws: int) -> float:
        if not effects:
            return self._best(sketch, moves, draws)
        (kind, amount), later = effects[0], effects[1:]
        if kind in BOON_EFFECTS:
            return self._resolve(sketch._replace(boons=sketch.boons.plus(effects[0])), later, moves, draws)
        if kind is EffectKind.DRAW:
            return self._after_draw(sketch, amount, later, moves, draws)
        if kind is EffectKind.SEAL:
            return self._resolve(after_sealing(sketch), later, moves, draws)
        if kind is EffectKind.REVEAL:
            news = self.weights.reveal_now * min(amount, self.view.deck_count)
            return news + self._resolve(sketch, later, moves, draws)
        if kind is EffectKind.BANISH:
            gain, sketch = banishing_spent_cards(self.cards, sketch, amount, self.worth)
            return gain + self._resolve(sketch, later, moves, draws)
        question = question_of(self.cards, sketch, kind, amount)
        [picks] = candidates(self.cards, sketch, question, self.worth, 1)
        return self._after_answer(sketch, question, picks, later, moves, draws)

    def _after_answer(
        self, sketch: Sketch, question: Question, picks: Pile, later: Effects, moves: int, draws: int
    ) -> float:
        self._spend_work()
        gain, sketch = answered(self.cards, sketch, question, picks, self.worth)
        if question.kind is QuestionKind.REDRAW and picks:
            return self._after_draw(sketch, len(picks), later, moves, draws)
        return gain + self._resolve(sketch, later, moves, draws)

    def _after_draw(self, sketch: Sketch, count: int, later: Effects, moves: int, draws: int) -> float:
        if draws == 0:
            drawn = min(count, len(sketch.deck) + len(sketch.discard))
            return drawn * self.weights.draw_now * self.worth.average + self._resolve(sketch, later, moves, 0)
        if len(sketch.deck) < count:
            count, sketch = count - len(sketch.deck), reshuffled(sketch)
        if not sketch.deck:
            return self._resolve(sketch, later, moves, draws - 1)
        samples = deals(len(sketch.deck), min(count, len(sketch.deck)), self.search.samples)
        values = [self._resolve(after_drawing(sketch, places), later, moves, draws - 1) for places in samples]
        return sum(values) / len(values)

    def _spend_work(self) -> None:
        self._work += 1
        if self.search.work is not None and self._work > self.search.work:
            raise OutOfWork
