"""Draw the heroes in play, each on a plaque."""

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.canvas import MARGIN, Box, Canvas
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.cards import name_size
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.numbers import draw_cost
from bot.ui.picture.parts.plates import FLAT_DARK, PlateFinish, draw_plate
from bot.ui.text import Words
from engine.cards import Kind
from engine.rules.targets import hero_targets
from engine.views import View

HEROES_HEIGHT = 96
_WIDTH = 308
_MIDDLE = HEROES_HEIGHT / 2
_PORTRAIT = 88
_FACE_UP = PlateFinish(FRAMES[Kind.HERO].face, None, colours.INK)


def draw_heroes(canvas: Canvas, view: View, words: Words) -> None:
    running = {target.place: target for target in hero_targets(view) if view.ending is None}
    for place, (index, face_up) in enumerate(zip(view.heroes, view.heroes_up, strict=True)):
        hero, spot = view.cards[index], canvas.at(MARGIN + place * (_WIDTH + 6), 0)
        draw_plate(spot, Box(0, 0, _WIDTH, HEROES_HEIGHT), _FACE_UP if face_up else FLAT_DARK)
        if face_up:
            spot.draw(emblem_of(hero), _PORTRAIT, 44, _MIDDLE)
            spot.write(
                card_name(hero, words), Box(84, 6, 146, HEROES_HEIGHT - 12), name_size(words), colours.INK
            )
            draw_cost(spot.at(_WIDTH - 41, _MIDDLE).scaled(0.9), hero, running.get(place))
        else:
            spot.centre(icons.faded(emblem_of(hero), round(_PORTRAIT * spot.zoom)), 44, _MIDDLE)
            spot.write(card_name(hero, words), Box(88, 6, _WIDTH - 98, 44), name_size(words), colours.MIST)
            spot.write(words("picture-face-down"), Box(88, 50, _WIDTH - 98, 40), 32, colours.PAPER)
