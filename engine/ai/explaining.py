"""A hint with the facts of the position that speak for it."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from engine.actions import BUY, EXORCISE, Action, Question, QuestionKind, Target
from engine.advice import affordable, preview
from engine.ai.levels import WHOLE_TURN, Level, decide
from engine.ai.lines import Line, Plan, line_after, plan_of
from engine.ai.planner import Planner
from engine.ai.reasons import Reason, Why, advantages, dilution
from engine.ai.team import planner_for
from engine.ai.weights import tuned_for
from engine.cards import Pile
from engine.cards.vocabulary import VOCABULARY, Benefit
from engine.effects.choosing import choices_of
from engine.mechanics.questions import picked
from engine.piles import without
from engine.rules.payments import cheapest_payment, usable
from engine.rules.targets import targets
from engine.views import View

MOST_REASONS = 3
_TOLD_AS_EFFECTS = (Why.DRAWS, Why.WAITS)


class ExplainedHint(NamedTuple):
    plan: Plan
    reasons: tuple[Reason, ...]
    """There is always at least one."""


def explained_hint(view: View, seed: int) -> ExplainedHint:
    """Return `hard`'s move, what it means to do next, and why. Keep it off the event loop."""
    action = decide(Level.HARD, view, seed)
    planner = planner_for(view, tuned_for(view), WHOLE_TURN)
    line = line_after(planner, action)
    if view.question is not None:
        reasons = list(_for_answer(planner, view.question, action, line))
    elif line.moves:
        reasons = list(_for_payment(planner, line))
    else:
        reasons = list(_for_ending(planner))
    reasons = reasons or [Reason(Why.SPENT, view.hand, len(view.hand))]
    return ExplainedHint(plan_of(action, line), tuple(reasons[:MOST_REASONS]))


def _for_payment(planner: Planner, line: Line) -> Iterator[Reason]:
    view, (target, payment, *_) = planner.view, line.moves[0]
    assert target is not None
    own = advantages(planner, line.opening(), Line(line.start))
    own = [reason for reason in own if reason.why not in _TOLD_AS_EFFECTS]
    told = {Benefit.THINNING} if any(reason.why is Why.THINS for reason in own) else set()
    fired = [
        pending
        for pending in preview(view, target, payment).effects
        if not pending.effect.harmful and VOCABULARY[pending.effect.kind].benefit not in told
    ]
    yield from own[:1]
    if fired:
        sources = tuple(dict.fromkeys(pending.source for pending in fired))
        yield Reason(Why.EFFECTS, sources, effects=tuple([pending.effect for pending in fired]))
    yield from _opened(view, line)
    yield from own[1:]
    if not own and not fired and target.verb is BUY:
        yield Reason(Why.USEFUL, (target.card,), max(1, round(planner.worth.uses(target.card))))


def _opened(view: View, line: Line) -> Iterator[Reason]:
    """Name the first later move that the hand could not pay for before."""
    already = {target.card for target in affordable(view)}
    for move in line.moves[1:2]:
        if move.target is not None and move.target.card not in already:
            yield Reason(Why.OPENS, (move.target.card,), move.target.need)


def _for_ending(planner: Planner) -> Iterator[Reason]:
    view = planner.view
    within_reach = affordable(view)
    for verb in dict.fromkeys(target.verb for target in within_reach):
        worth = planner.worth.gaining if verb is BUY else planner.worth.of_prize
        best = max((each for each in within_reach if each.verb is verb), key=lambda each: worth(each.card))
        yield _against(planner, best)
    if within_reach or not view.hand:
        return
    for verb, why in ((EXORCISE, Why.SHORT_OF_FORCE), (BUY, Why.SHORT_OF_ITEMS)):
        if on_table := [target for target in targets(view) if target.verb is verb]:
            nearest = min(on_table, key=lambda target: target.need)
            if (held := _held_for(view, nearest)) < nearest.need:
                yield Reason(why, (nearest.card,), nearest.need, held)


def _against(planner: Planner, target: Target) -> Reason:
    """Tell why a move that the hand can pay for is better left."""
    payment = cheapest_payment(planner.view.cards, planner.view.hand, target)
    assert payment is not None
    nothing, made = Line(planner.start), line_after(planner, target.paid_with(payment)).opening()
    if reasons := advantages(planner, nothing, made):
        return reasons[0]
    if target.verb is BUY and target.card in made.owned:
        return dilution(nothing, made, (target.card,))
    return Reason(Why.NOT_WORTH, (target.card,), target.need)


def _held_for(view: View, target: Target) -> int:
    return view.cards.total_power(tuple(usable(view.hand, target)))


def _for_answer(planner: Planner, question: Question, action: Action, line: Line) -> Iterator[Reason]:
    view, chosen = planner.view, picked(question, action.picks)
    power = view.cards.total_power
    if question.kind in (QuestionKind.SWAP, QuestionKind.TRIM):
        yield from _for_market(planner, question, chosen, line)
        return
    own = advantages(planner, line.opening(), Line(line.start))
    if question.kind == QuestionKind.REDRAW:
        given, coming = chosen or question.options, view.own_deck or view.players[view.active].discard
        yield Reason(Why.REDRAWS if chosen else Why.HOLDS, given, _mean(view, given), _mean(view, coming))
    elif not chosen:
        yield Reason(Why.DECLINES, question.options, len(question.options))
    elif question.kind == QuestionKind.EFFECT:
        effects = tuple([choices_of(view.cards, chosen[0])[pick] for pick in action.picks])
        yield Reason(Why.EFFECTS, chosen[:1], effects=effects)
    elif question.kind == QuestionKind.PASS:
        yield Reason(Why.PASSES, chosen, power(chosen))
    elif question.kind in (QuestionKind.RECALL, QuestionKind.SEEK):
        yield Reason(Why.TAKES, chosen, power(view.hand + chosen), power(view.hand))
    elif question.kind == QuestionKind.DISCARD:
        yield Reason(Why.GIVES_UP, chosen, power(chosen), power(without(view.hand, chosen)))
    else:
        yield from own or [Reason(Why.BEST_LEFT, chosen, power(chosen))]
    yield from _opened(view, line)


def _for_market(planner: Planner, question: Question, chosen: Pile, line: Line) -> Iterator[Reason]:
    view, kept = planner.view, without(question.options, chosen)
    for_sale = {target.card: target for target in targets(view) if target.verb is BUY}
    reasons = [
        Reason(Why.LEAVES_FOR_SALE, (move.target.card,), move.target.need)
        for move in line.moves
        if move.target is not None and move.target.verb is BUY
    ][:1]
    best = max(chosen, key=planner.worth.gaining)
    if view.seat_count > 1 and not view.switches.together and planner.worth.gaining(best) > 0:
        target = for_sale.get(best)
        if target is not None and (held := _held_for(view, target)) < target.need:
            reasons.append(Reason(Why.SENDS_AWAY, (best,), target.need, held))
    yield from reasons or [Reason(Why.STAYS, kept, len(chosen))]


def _mean(view: View, pile: Pile) -> float:
    return round(fmean([view.cards.power[card] for card in pile] or [0]), 1)
