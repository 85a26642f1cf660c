"""Show the schools and kings of a game, with a line on each."""

from collections.abc import Iterable

from bot.ui.text import Words, symbols
from bot.ui.text.markup import clip, lines, plain, subtext
from bot.ui.text.sets import king_lines, school_lines
from engine import CardSet

_FIELD_LETTERS = 1024


def draw_fields(words: Words, cards: CardSet) -> list[tuple[str, str]]:
    """The lines are in small print, so that a phone shows a lobby's whole draw above its seats."""
    kings = zip(symbols.STACK_NUMBERS, king_lines(words, cards).values(), strict=True)
    return [
        (words("draw-schools"), _listed(school_lines(words, cards).values())),
        (words("draw-kings"), _listed((f"{stack} {name}", aura) for stack, (name, aura) in kings)),
    ]


def _listed(entries: Iterable[tuple[str, str]]) -> str:
    told = (subtext(f"**{plain(name)}** · {plain(about)}".removesuffix(" · ")) for name, about in entries)
    return clip(lines(*told), _FIELD_LETTERS)
