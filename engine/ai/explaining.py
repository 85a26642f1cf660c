"""Give a hint the facts of the position that speak for it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.actions import BUY, END_TURN, EXORCISE, HERO, Action, Question, QuestionKind, Target
from engine.advice import affordable, preview
from engine.ai.levels import WHOLE_TURN, Level
from engine.ai.lines import TurnLine, TurnPlan, line_after, plan_of
from engine.ai.planner import Planner
from engine.ai.players import decide
from engine.ai.reasons import Ground, Why, advantages, dilution
from engine.ai.team import planner_for
from engine.ai.weights import tuned_for
from engine.cards import Pile
from engine.cards.vocabulary import VOCABULARY, Benefit
from engine.effects.choosing import choices_of
from engine.mechanics.questions import picked
from engine.piles import without
from engine.rules.decks import force
from engine.rules.moves import apply
from engine.rules.payments import cheapest_payment, usable
from engine.rules.targets import targets
from engine.state import HAND_SIZE
from engine.views import View
from engine.views import view as view_of

MOST_REASONS = 3
_PRIZES = (Why.WINS, Why.KING, Why.GHOSTS, Why.CLEARS)
_TOLD_AS_EFFECTS = (Why.DRAWS, Why.WAITS)


class ExplainedHint(NamedTuple):
    plan: TurnPlan
    reasons: tuple[Ground, ...]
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
    reasons = reasons or [
        Ground(Why.SPENT, view.hand) if view.hand else Ground(Why.EMPTY_HAND, (), HAND_SIZE)
    ]
    return ExplainedHint(plan_of(action, line), tuple(reasons[:MOST_REASONS]))


def _for_payment(planner: Planner, line: TurnLine) -> Iterator[Ground]:
    view, (target, payment, *_) = planner.view, line.moves[0]
    assert target is not None
    own = _advantages_of_opening(planner, line)
    prizes = [ground for ground in own if ground.why in _PRIZES][:1]
    others = [ground for ground in own if ground.why not in _PRIZES]
    told = {Benefit.THINNING} if any(ground.why is Why.THINS for ground in own) else set()
    fired = [
        pending
        for pending in preview(view, target, payment).effects
        if not pending.effect.harmful and VOCABULARY[pending.effect.kind].benefit not in told
    ]
    effects = [
        Ground(Why.EFFECTS, (source,), effects=tuple([pending.effect for pending in group]))
        for source, group in groupby(fired, lambda pending: pending.source)
    ]
    # What the target itself gives comes first, and what the payment sets off comes last.
    effects.sort(key=lambda ground: target.card not in ground.cards)
    if target.verb is HERO:
        found = [*effects[:1], *_opened(view, line), *others, *effects[1:]]
    else:
        others.sort(key=lambda ground: target.card not in ground.cards)
        found = [*prizes, *others[:1], *_opened(view, line), *effects, *others[1:]]
    yield from found or [Ground(Why.BEST_USE, (target.card,), view.cards.total_power(payment))]


def _advantages_of_opening(planner: Planner, line: TurnLine) -> list[Ground]:
    found = advantages(planner, line.opening(), TurnLine(line.start))
    return [ground for ground in found if ground.why not in _TOLD_AS_EFFECTS]


def _opened(view: View, line: TurnLine) -> Iterator[Ground]:
    """Name the first later move that the hand could not pay for before."""
    already = {target.card for target in affordable(view)}
    for move in line.moves[1:2]:
        if move.target is not None and move.target.card not in already:
            yield Ground(Why.OPENS, (move.target.card,), move.target.need)


def _for_ending(planner: Planner) -> Iterator[Ground]:
    view = planner.view
    within_reach = affordable(view)
    if view.switches.passing and (gift := _gift(planner)):
        yield Ground(Why.PASSES, gift, view.cards.total_power(gift))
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
                yield Ground(why, (nearest.card,), nearest.need, held)


def _gift(planner: Planner) -> Pile:
    """Return the cards that `hard` would pass on if the turn ended now."""
    game = planner.start.copy()
    apply(game, END_TURN)
    if game.question is None or game.question.kind != QuestionKind.PASS:
        return ()
    return picked(game.question, decide(Level.HARD, view_of(game, game.active), 0).picks)


def _against(planner: Planner, target: Target) -> Ground:
    """Tell why a move that the hand can pay for is better left."""
    payment = cheapest_payment(planner.view.cards, planner.view.hand, target)
    assert payment is not None
    nothing, made = TurnLine(planner.start), line_after(planner, target.paid_with(payment)).opening()
    if reasons := advantages(planner, nothing, made):
        return reasons[0]
    if target.verb is BUY and target.card in made.owned:
        return dilution(nothing, made, (target.card,))
    if planner.outlook.after_turn(made.end) < planner.outlook.after_turn(made.start) and _is_contest(
        planner.view
    ):
        return Ground(Why.SHIELDS, (target.card,), target.need)
    return Ground(Why.NOT_WORTH, (target.card,), target.need)


def _is_contest(view: View) -> bool:
    return view.seat_count > 1 and not view.switches.together


def _held_for(view: View, target: Target) -> int:
    return view.cards.total_power(tuple(usable(view.hand, target)))


def _for_answer(planner: Planner, question: Question, action: Action, line: TurnLine) -> Iterator[Ground]:
    view, chosen = planner.view, picked(question, action.picks)
    power = view.cards.total_power
    if question.kind in (QuestionKind.SWAP, QuestionKind.TRIM):
        yield from _for_market(planner, chosen, line)
        return
    if question.kind == QuestionKind.REDRAW:
        yield _for_redraw(view, question, chosen)
    elif not chosen:
        yield Ground(Why.DECLINES, question.options)
    elif question.kind == QuestionKind.EFFECT:
        effects = tuple([choices_of(view.cards, chosen[0])[pick] for pick in action.picks])
        yield Ground(Why.EFFECTS, chosen[:1], effects=effects)
    elif question.kind == QuestionKind.PASS:
        yield Ground(Why.PASSES, chosen, power(chosen))
    elif question.kind in (QuestionKind.RECALL, QuestionKind.SEEK):
        yield Ground(Why.TAKES, chosen, power(view.hand + chosen), power(view.hand))
    elif question.kind == QuestionKind.DISCARD:
        yield Ground(Why.GIVES_UP, chosen, power(chosen), power(without(view.hand, chosen)))
    else:
        # Points that are scored now may come from an effect that only waited for this answer.
        own = [
            ground for ground in _advantages_of_opening(planner, line) if ground.why is not Why.COMBINATION
        ]
        yield from own or [Ground(Why.BEST_LEFT, chosen)]
    yield from _opened(view, line)


def _for_market(planner: Planner, chosen: Pile, line: TurnLine) -> Iterator[Ground]:
    view = planner.view
    for_sale = {target.card: target for target in targets(view) if target.verb is BUY}
    reasons = [
        Ground(Why.LEAVES_FOR_SALE, (move.target.card,), move.target.need)
        for move in line.moves
        if move.target is not None and move.target.verb is BUY
    ][:1]
    best = max(chosen, key=planner.worth.gaining)
    if _is_contest(view) and planner.worth.gaining(best) > 0:
        target = for_sale.get(best)
        if target is not None and (held := _held_for(view, target)) < target.need:
            reasons.append(Ground(Why.SENDS_AWAY, (best,), target.need, held))
    yield from reasons or [Ground(Why.STAYS, chosen)]


def _for_redraw(view: View, question: Question, chosen: Pile) -> Ground:
    cards, coming = view.cards, view.own_deck or view.players[view.active].discard
    given = chosen or question.options
    now, then = (_mean(cards.total_power(pile), pile) for pile in (given, coming))
    armed_now, armed_then = (_mean(force(cards, pile), pile) for pile in (given, coming))
    if chosen and armed_then - armed_now > then - now:
        return Ground(Why.REARMS, given, armed_now, armed_then)
    return Ground(Why.REDRAWS if chosen else Why.HOLDS, given, now, then)


def _mean(power: int, pile: Pile) -> float:
    return round(power / max(1, len(pile)), 1)
