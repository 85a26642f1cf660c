"""Suggest a move, with the kind of reason behind it. `explaining.py` gives the facts that players read."""

from enum import StrEnum
from typing import NamedTuple

from engine.actions import Action, Question, QuestionKind, Target, Verb
from engine.advice import affordable, open_after
from engine.ai.appraisal import Appraisal
from engine.ai.levels import Level
from engine.ai.players import decide
from engine.ai.team import saves_lamps
from engine.ai.weights import tuned_for
from engine.cards import Pile
from engine.cards.vocabulary import Benefit
from engine.effects.next_turn import PLANS
from engine.rules.targets import target_at
from engine.views import View


class HintReason(StrEnum):
    KING = "king"  # The move exorcises a king.
    POINTS = "points"  # The move exorcises a ghost, for points now.
    STRONGER_DECK = "stronger-deck"  # The card makes later hands stronger.
    CARD_POINTS = "card-points"  # The card is wanted mainly for the points printed on it.
    SETS_UP_EXORCISM = "sets-up-exorcism"  # The move opens the way to an exorcism later this turn.
    SETS_UP_PURCHASE = "sets-up-purchase"  # The move opens the way to a new card later this turn.
    FRESH_CARDS = "fresh-cards"  # The move brings more or better cards into the hand.
    THINS_DECK = "thins-deck"  # The move gets weak cards out of the deck, so strong ones come more often.
    DENIES_NEXT = "denies-next"  # The move keeps good cards from the next player.
    LEAST_USEFUL = "least-useful"  # The answer gives up the cards that help this turn least.
    MOST_USEFUL = "most-useful"  # The answer takes the most useful of the cards on offer.
    # The player ends the turn or declines, since nothing else is worth doing.
    NOTHING_BETTER = "nothing-better"
    MERIT = "merit"  # An effect gives points.
    CLEARS_WAY = "clears-way"  # The move exorcises a ghost, where points win nothing.
    SAVES_LAMPS = "saves-lamps"  # The move lessens what the next king will put out.
    HELPS_NEXT = "helps-next"  # The answer passes a card that the next player can use.
    TROUBLES_RIVALS = "troubles-rivals"  # The move makes the rivals' next turns worse.
    PREPARES = "prepares"  # The move makes the player's own next turn better.


_PURPOSES = {
    Benefit.FORCE: HintReason.SETS_UP_EXORCISM,
    Benefit.REACH: HintReason.SETS_UP_EXORCISM,
    Benefit.SHOPPING: HintReason.SETS_UP_PURCHASE,
    Benefit.NEW_CARDS: HintReason.FRESH_CARDS,
    Benefit.BETTER_CARDS: HintReason.FRESH_CARDS,
    Benefit.CHOSEN_CARDS: HintReason.FRESH_CARDS,
    Benefit.POINTS: HintReason.MERIT,
    Benefit.THINNING: HintReason.THINS_DECK,
    Benefit.UPGRADE: HintReason.STRONGER_DECK,
    Benefit.TROUBLE: HintReason.TROUBLES_RIVALS,
}

_ANSWER_REASONS: dict[str, HintReason] = {
    **dict.fromkeys((QuestionKind.GAIN, QuestionKind.RECALL, QuestionKind.REPLENISH), HintReason.MOST_USEFUL),
    **dict.fromkeys(
        (QuestionKind.SEEK, QuestionKind.UPGRADE_TO, QuestionKind.EFFECT), HintReason.MOST_USEFUL
    ),
    QuestionKind.UPGRADE: HintReason.STRONGER_DECK,
    QuestionKind.BANISH: HintReason.THINS_DECK,
    QuestionKind.REDRAW: HintReason.FRESH_CARDS,
    QuestionKind.PASS: HintReason.HELPS_NEXT,
}

_AMONG_PARTNERS = {
    HintReason.POINTS: HintReason.CLEARS_WAY,
    HintReason.CARD_POINTS: HintReason.STRONGER_DECK,
    HintReason.MERIT: HintReason.MOST_USEFUL,
}


class Hint(NamedTuple):
    action: Action
    reason: HintReason


def hint(view: View, seed: int) -> Hint:
    """Return `hard`'s move and its reason. It is as slow as `hard`, so keep it off the event loop."""
    action = decide(Level.HARD, view, seed)
    return Hint(action, (_team_reason if view.switches.together else _reason)(view, action))


def _team_reason(view: View, action: Action) -> HintReason:
    if saves_lamps(view, action):
        return HintReason.SAVES_LAMPS
    reason = _reason(view, action)
    if reason is HintReason.DENIES_NEXT:
        return HintReason.LEAST_USEFUL if view.question else HintReason.NOTHING_BETTER
    return _AMONG_PARTNERS.get(reason, reason)


def _reason(view: View, action: Action) -> HintReason:
    if view.question is not None:
        return _for_answer(view, view.question, action.picks)
    if action.verb is Verb.END_TURN:
        # `hard` passes up a ghost only where that would clear the way for the next player.
        spared = any(t.verb is Verb.EXORCISE and t.card in view.cards.ghosts for t in affordable(view))
        return HintReason.DENIES_NEXT if spared and view.seat_count > 1 else HintReason.NOTHING_BETTER
    target = target_at(view, action.verb, action.place)
    if action.verb is Verb.EXORCISE:
        return HintReason.POINTS if target.card in view.cards.ghosts else HintReason.KING
    if action.verb is Verb.BUY:
        points, strength = (
            view.cards.points[target.card],
            Appraisal(view, tuned_for(view)).in_deck(target.card),
        )
        if points + strength > 0:
            return HintReason.STRONGER_DECK if strength >= points else HintReason.CARD_POINTS
    return _for_effects(view, target, action.payment)


def _for_effects(view: View, target: Target, payment: Pile) -> HintReason:
    """Tell why it is right to pay for a hero, or for a card that is not worth owning."""
    cards = view.cards
    fired = (target.card, *payment) if target.verb is Verb.HERO else payment
    helpful = [
        effect for card in fired for effect in cards.abilities["effects"].get(card, ()) if not effect.harmful
    ]
    can_exorcise = any(later.verb is Verb.EXORCISE for later in open_after(view, target, payment))
    reasons = [
        HintReason.PREPARES if effect.word in PLANS else _PURPOSES[effect.meaning.benefit]
        for effect in helpful
        if effect.meaning.benefit
    ]
    if target.to_hand:
        reasons += [HintReason.SETS_UP_EXORCISM, HintReason.FRESH_CARDS]
    if not can_exorcise:
        reasons = [reason for reason in reasons if reason is not HintReason.SETS_UP_EXORCISM]
    if reasons:
        return reasons[0]
    return (
        HintReason.SETS_UP_EXORCISM if can_exorcise and target.verb is Verb.HERO else HintReason.MOST_USEFUL
    )


def _for_answer(view: View, question: Question, picks: tuple[int, ...]) -> HintReason:
    if not picks:
        return HintReason.NOTHING_BETTER
    if question.kind in (QuestionKind.SWAP, QuestionKind.TRIM) and view.seat_count > 1:
        worth = list(map(Appraisal(view, tuned_for(view)).gaining, question.options))
        kept = [value for place, value in enumerate(worth) if place not in picks]
        if max(worth[pick] for pick in picks) > max(0, *kept):
            return HintReason.DENIES_NEXT
    return _ANSWER_REASONS.get(question.kind, HintReason.LEAST_USEFUL)
