"""Give one short tip at a time in a player's first turns, chosen by the moves that they can make."""

from collections.abc import Sequence

from bot.ui.text import Words
from engine import Verb, View
from engine.actions import QuestionKind, Target
from engine.cards import Kind


def tip(words: Words, view: View, within_reach: Sequence[Target]) -> str:
    message = _fitting(view, within_reach)
    return words("tip", tip=words(message)) if message else ""


def _fitting(view: View, within_reach: Sequence[Target]) -> str | None:
    if view.question is not None:
        return "tip-swap" if view.question.kind is QuestionKind.SWAP else None
    verbs = {target.verb for target in within_reach}
    if any(target.needs_thunder for target in within_reach):
        return "tip-thunder"
    if Verb.EXORCISE in verbs:
        return "tip-exorcise"
    if Verb.BUY in verbs:
        if view.round > 1 and any(view.cards[target.card].kind is Kind.BAG for target in within_reach):
            return "tip-bag"
        return "tip-buy" if view.round == 1 else "tip-spend-all"
    return "tip-hero" if Verb.HERO in verbs else "tip-end-turn"
