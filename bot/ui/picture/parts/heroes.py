"""The heroes in play, on a plaque each."""

from PIL.Image import Image

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import bagua, taiji
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import MARGIN, Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.cards import name_size
from bot.ui.picture.parts.costs import draw_cost, draw_payers, payer_marks
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.plates import DARK
from bot.ui.picture.parts.tags import TAG_HEIGHT, draw_tag, tags_of
from bot.ui.text import Words
from engine.cards import Card, CardSet, Kind
from engine.rules.targets import Target, hero_targets
from engine.views import View

HEROES_HEIGHT = 116
_WIDTH = 308
_FRAME = FRAMES[Kind.HERO]
_NAME = Box(84, 8, _WIDTH - 96, 44)
_LINE = 80
_UNDER_THE_CHIN = Box(3, 82, 72, 30)


def draw_heroes(canvas: Canvas, view: View, words: Words) -> None:
    running = {target.place: target for target in hero_targets(view) if view.ending is None}
    for place, (index, face_up) in enumerate(zip(view.heroes, view.heroes_up, strict=True)):
        hero, spot = view.cards[index], canvas.at(MARGIN + place * (_WIDTH + 6), 0)
        if face_up:
            _draw_front(spot, view.cards, hero, running.get(place), words)
        else:
            spot.lay(_back())
            spot.write(words("picture-face-down"), _NAME._replace(y=_LINE - 22), 34, colours.PAPER)
        spot.write(card_name(hero, words), _NAME, name_size(words), _FRAME.text if face_up else colours.MIST)


def _draw_front(canvas: Canvas, cards: CardSet, hero: Card, target: Target | None, words: Words) -> None:
    canvas.lay(_front())
    canvas.draw(emblem_of(hero), 88, 48, 50)
    payers, tags = payer_marks(cards, hero), tags_of(cards, hero, words)
    upright = len(payers) == 2 and bool(tags) and tags[0].width > 140
    ribbon = 30 if upright else min(68, 36 * len(payers))
    draw_payers(
        canvas, payers, Box(128, _LINE - 28, 28, 56) if upright else Box(126, _LINE - 18, ribbon + 1, 36)
    )
    draw_cost(canvas.at(98, _LINE)._replace(zoom=0.82), hero, target)
    room = Box(130 + ribbon, _LINE - TAG_HEIGHT / 2, _WIDTH - 138 - ribbon, TAG_HEIGHT)
    for tag, spot in zip(tags, (room, _UNDER_THE_CHIN), strict=False):
        draw_tag(canvas, tag, spot)


@kept
def _front() -> Image:
    sketch = Sketch(_WIDTH, HEROES_HEIGHT)
    _FRAME.draw(sketch.pen, _WIDTH, HEROES_HEIGHT)
    _FRAME.halo(sketch.pen.at(48, 50, 0.8))
    return cut_out(sketch.finish())


@kept
def _back() -> Image:
    sketch = Sketch(_WIDTH, HEROES_HEIGHT)
    DARK.draw(sketch.pen, _WIDTH, HEROES_HEIGHT)
    middle = sketch.pen.at(48, HEROES_HEIGHT / 2, 0.66)
    bagua(middle, 48, 0.22, DARK.edge)
    taiji(middle.at(scale=0.56), colours.NIGHT, colours.MIST)
    return cut_out(sketch.finish())
