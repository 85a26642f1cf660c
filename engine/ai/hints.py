"""Advice for people: a move with its reason, and a better move in hindsight."""

from enum import StrEnum
from typing import NamedTuple

from engine.actions import Action, Verb
from engine.ai.levels import Level, decide
from engine.views import View


class HintReason(StrEnum):
    KING = "king"  # exorcises a king
    POINTS = "points"  # exorcises a ghost: points now
    STRONGER_DECK = "stronger-deck"  # the card makes later hands stronger
    CARD_POINTS = "card-points"  # the card is wanted mainly for the points printed on it
    SETS_UP_EXORCISM = "sets-up-exorcism"  # opens the way to an exorcism later this turn
    SETS_UP_PURCHASE = "sets-up-purchase"  # opens the way to a new card later this turn
    FRESH_CARDS = "fresh-cards"  # brings more or better cards into the hand
    THINS_DECK = "thins-deck"  # gets weak cards out of the deck, so strong ones come more often
    DENIES_NEXT = "denies-next"  # keeps good cards from the next player
    LEAST_USEFUL = "least-useful"  # gives up the cards that help this turn least
    MOST_USEFUL = "most-useful"  # takes the most useful of the cards on offer
    NOTHING_BETTER = "nothing-better"  # ends the turn or declines: nothing else is worth doing


class Hint(NamedTuple):
    action: Action
    reason: HintReason


def hint(view: View, seed: int) -> Hint:
    """`hard`'s move and why. As slow as `hard`, so keep it off the event loop."""
    action = decide(Level.HARD, view, seed)
    if action.verb is Verb.EXORCISE:
        ghost = view.stacks[action.place][-1] in view.cards.ghosts
        return Hint(action, HintReason.POINTS if ghost else HintReason.KING)
    reasons = {Verb.BUY: HintReason.STRONGER_DECK, Verb.END_TURN: HintReason.NOTHING_BETTER}
    return Hint(action, reasons.get(action.verb, HintReason.MOST_USEFUL))


def better_move(view: View, played: Action, seed: int) -> tuple[Action, float] | None:
    """`hard`'s move and its estimated gain in points, where it is clearly better than `played`."""
    action = decide(Level.HARD, view, seed)
    if played.verb is Verb.END_TURN and action.verb is Verb.EXORCISE:
        return action, float(view.cards.points[view.stacks[action.place][-1]])
    return None
