"""What a card does, as a dark tag of the symbols that text also uses."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.ui.picture.art.combinations import exclamation
from bot.ui.picture.art.palette import GOLD, WHITE
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import Box, Canvas
from bot.ui.picture.lettering import length
from bot.ui.picture.parts.signs import DRAWINGS, Sign, draw_sign, school_sign
from bot.ui.text import Words, symbols
from bot.ui.text.abilities import lasting
from engine.cards import Ability, Card, CardSet, Effect

TAG_HEIGHT = 50
LEGIBLE = 0.62
"""A tag that would have to shrink further says less."""
_SYMBOL = 42
_DIGITS = 40
_PADDING = 5
_WARNING = 20
_OVERSAMPLING = 3

Signs = tuple[Sign, ...]


class Backing(Enum):
    PLAIN = "#171322", GOLD
    ENTERING = "#4a1230", "#ff8a78"
    LASTING = "#5a1f9c", WHITE
    WAITING = "#2a2030", "#8a7f96"


class Tag(NamedTuple):
    tellings: tuple[Signs, ...]
    """The fullest first."""
    backing: Backing = Backing.PLAIN

    @property
    def width(self) -> float:
        return _width(self.tellings[0])


def effects_tag(effects: Sequence[Effect]) -> Tag:
    signs = [(DRAWINGS[symbols.EFFECTS[effect.kind]], symbols.amount_mark(effect)) for effect in effects]
    return Tag((tuple(sign for pair in signs for sign in pair if sign),))


@lru_cache(maxsize=1024)
def tags_of(cards: CardSet, card: Card, words: Words, *, waiting: bool = False) -> tuple[Tag, ...]:
    """At most two, what the card does in play first. `waiting` is for a king that does not reign yet."""
    # Where a ghost enters is plain from where it lies.
    told = [each for each in card.abilities if each.trigger != "enters"]
    first = [each for each in told if each.trigger == "effects" or (each.trigger == "traits" and card.power)]
    second = [each for each in told if each not in first]
    if not lasting(card):
        backing = Backing.ENTERING if any(each.trigger == "on_enter" for each in second) else Backing.PLAIN
    else:
        backing = Backing.WAITING if waiting else Backing.LASTING
    groups = (first, Backing.PLAIN), (second, backing)
    return tuple(_tag_for(cards, group, words, backing) for group, backing in groups if group)


def _tag_for(cards: CardSet, abilities: list[Ability], words: Words, backing: Backing) -> Tag:
    def telling(told: list[Ability], *, brief: bool) -> Signs:
        signs: list[Sign] = []
        for at, ability in enumerate(told):
            if not at or told[at - 1].trigger != ability.trigger:
                waits = backing is Backing.WAITING and ability.trigger in ("aura", "on_turn")
                opening = symbols.WAITING if waits else symbols.TRIGGERS.get(ability.trigger)
                signs += [DRAWINGS[opening]] if opening else []
            signs += [
                DRAWINGS.get(sign, sign) if isinstance(sign, str) else school_sign(sign, words)
                for sign in symbols.signs(ability, cards, brief=brief)
            ]
        return (*signs, *[DRAWINGS[symbols.DEPENDS]] * (len(told) < len(abilities)))

    tellings = [telling(abilities, brief=False), telling(abilities, brief=True)]
    # Plain effects are three at most, and are always told whole.
    if any(each.counts or each.trigger not in ("effects", "on_enter") for each in abilities):
        tellings += [telling(abilities[:count], brief=True) for count in range(len(abilities) - 1, 0, -1)]
    return Tag(tuple(tellings), backing)


def draw_tag(canvas: Canvas, tag: Tag, room: Box, align: float = 1) -> None:
    """As large as fits the room, in which `align` places it: from 0, the left, to 1, the right."""
    signs = next((each for each in tag.tellings if _width(each) * LEGIBLE <= room.width), tag.tellings[-1])
    width = _width(signs)
    scale = min(room.height / TAG_HEIGHT, room.width / width)
    x, y = (room.width - width * scale) * align, (room.height - TAG_HEIGHT * scale) / 2
    canvas.lay(_tag(signs, tag.backing, scale * canvas.zoom), room.x + x, room.y + y)


def _step(sign: Sign) -> float:
    if isinstance(sign, str):
        return length(sign) * _size(sign) + 2
    return _WARNING if sign is exclamation else _SYMBOL


def _size(text: str) -> int:
    return 30 if text in symbols.ROLES else _DIGITS


@lru_cache(maxsize=1024)
def _width(signs: Signs) -> float:
    return 2 * _PADDING + sum(map(_step, signs))


@kept
def _tag(signs: Signs, backing: Backing, zoom: float) -> Image.Image:
    size = round(_width(signs) * zoom), round(TAG_HEIGHT * zoom)
    # A pill of each width is wanted once, so keeping it would only crowd the cache.
    canvas = Canvas(_pill(*size, *backing.value), zoom=zoom).at(_PADDING, TAG_HEIGHT / 2)
    for sign in signs:
        if isinstance(sign, str):
            colour = GOLD if sign in symbols.ROLES else WHITE
            canvas.write(sign, Box(0, -24, _step(sign), 48), _size(sign), colour)
        else:
            draw_sign(canvas.at(_step(sign) / 2, 0), sign, _SYMBOL)
        canvas = canvas.at(_step(sign), 0)
    return canvas.image


def _pill(width: int, height: int, fill: str, edge: str) -> Image.Image:
    large = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    side = min(large.size)
    corners = 0, 0, large.width - 1, large.height - 1
    ImageDraw.Draw(large).rounded_rectangle(corners, side * 0.28, fill, edge, round(side / 27))
    return large.reduce(_OVERSAMPLING)


pill = kept(_pill)
