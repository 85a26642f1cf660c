"""The schools and kings of a game, with a line on each."""

from bot.ui.text import Words, symbols
from bot.ui.text.markup import clip, lines, plain, subtext
from bot.ui.text.sets import king_lines, school_lines
from engine import CardSet

_FIELD_LETTERS = 1024


def draw_fields(words: Words, cards: CardSet) -> list[tuple[str, str]]:
    """The names stand out, and what each does is in small print beneath it."""
    schools = [
        lines(f"**{plain(name)}**", subtext(plain(about)))
        for name, about in school_lines(words, cards).values()
    ]
    kings = [
        lines(f"{stack} **{plain(name)}**", subtext(plain(aura)))
        for stack, (name, aura) in zip(symbols.STACK_NUMBERS, king_lines(words, cards).values(), strict=True)
    ]
    return [
        (words("draw-schools"), clip(lines(*schools), _FIELD_LETTERS)),
        (words("draw-kings"), clip(lines(*kings), _FIELD_LETTERS)),
    ]
