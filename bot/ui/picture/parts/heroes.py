"""The heroes in play, on a plaque each."""

from PIL.Image import Image

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.ornament import bagua, taiji
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import MARGIN, Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.cards import draw_cost, draw_icon, effect_marks, name_size, payer_marks
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.plates import DARK
from bot.ui.text import Words
from engine.cards import Kind
from engine.views import View

HEROES_HEIGHT = 148
_WIDTH = 380
_FRAME = FRAMES[Kind.HERO]
_NAME = Box(142, 12, _WIDTH - 158, 50)


def draw_heroes(canvas: Canvas, view: View, words: Words) -> None:
    for place, (index, face_up) in enumerate(zip(view.heroes, view.heroes_up, strict=True)):
        hero, spot = view.cards[index], canvas.at(MARGIN + place * (_WIDTH + 10), 0)
        spot.lay(_front(emblem_of(hero)) if face_up else _back())
        spot.write(card_name(hero, words), _NAME, name_size(words), _FRAME.text if face_up else colours.MIST)
        if not face_up:
            spot.write(words("picture-face-down"), _NAME._replace(y=74), 36, colours.PAPER)
            continue
        draw_cost(spot.at(186, 100)._replace(zoom=0.92), hero)
        for column, mark in enumerate([*payer_marks(view.cards, hero), *effect_marks(hero)][:3]):
            draw_icon(spot, mark, 42, 252 + 44 * column, 100)


@kept
def _front(emblem: Drawing) -> Image:
    sketch = Sketch(_WIDTH, HEROES_HEIGHT)
    _FRAME.draw(sketch.pen, _WIDTH, HEROES_HEIGHT)
    portrait = sketch.pen.at(78, HEROES_HEIGHT / 2, 1.24)
    _FRAME.halo(portrait)
    emblem(portrait)
    return cut_out(sketch.finish())


@kept
def _back() -> Image:
    sketch = Sketch(_WIDTH, HEROES_HEIGHT)
    DARK.draw(sketch.pen, _WIDTH, HEROES_HEIGHT)
    middle = sketch.pen.at(78, HEROES_HEIGHT / 2)
    bagua(middle, 48, 0.22, DARK.edge)
    taiji(middle.at(scale=0.56), colours.NIGHT, colours.MIST)
    return cut_out(sketch.finish())
