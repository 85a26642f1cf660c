"""Describe a change in score, and name its parts."""

from collections import Counter
from collections.abc import Iterable

from bot.ui.text import abilities, symbols
from bot.ui.text.cards import plain_name
from bot.ui.text.catalogue import Words
from bot.ui.text.markup import plain
from engine.cards import CardSet
from engine.rules.ledger import Origin, Part


def signed(points: int) -> str:
    return f"{symbols.POINTS}{points:+}"


def change_text(words: Words, cards: CardSet, parts: Iterable[Part], subject: int | None) -> str:
    """Tell a change, as in "⭐+8 (5 printed, 3 from Ink Line)". The line is about the card `subject`."""
    merged: Counter[Part] = Counter()
    for part in parts:
        merged[part._replace(points=0)] += part.points
    if not (named := [part._replace(points=points) for part, points in merged.items() if points]):
        return ""
    total = f"**{signed(merged.total())}**"
    if len(named) == 1 and named[0].card == subject and named[0].origin is not Origin.COUNTED:
        return total
    told = words("list-separator").join(_part_text(words, cards, part, subject) for part in named)
    return words("points-with-parts", total=total, parts=told)


def _part_text(words: Words, cards: CardSet, part: Part, subject: int | None) -> str:
    name, own = plain_name(words, cards[part.card]), int(part.card == subject)
    if part.origin is Origin.PRINTED:
        return words("points-printed", points=part.points, card=name, own=own)
    if part.origin is Origin.EFFECT:
        return words("points-effect", points=part.points, card=name, own=own)
    if part.crossed and (threshold := plain(abilities.threshold(words, cards, part.crossed))):
        message = "points-threshold-met" if part.points * part.crossed.amount > 0 else "points-threshold-lost"
        return words(message, points=part.points, card=name, threshold=threshold)
    if part.card in cards.curses:
        return words("points-curse", points=part.points, card=name, rid=int(part.points > 0))
    return words("points-counted", points=part.points, card=name)
