"""Draw the top of the board, with the set's title, the round, and the public deck or the lamps."""

from PIL.Image import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import MARGIN, WIDTH, Box, Canvas
from bot.ui.picture.decor import ALTAR, Decor, decor_of
from bot.ui.picture.parts.plates import DARK, RED, draw_plate
from bot.ui.picture.parts.siege import lamp
from bot.ui.text import Words
from engine.variants.siege import altar_in
from engine.views import View

HEADER_HEIGHT = 54
_BANNER = 290
_SIDE = 236


def draw_header(canvas: Canvas, view: View, words: Words) -> None:
    decor = decor_of(view.cards)
    canvas.write(
        words(decor.title), Box(MARGIN + 4, 3, _SIDE - 4, HEADER_HEIGHT - 6), 36, colours.GOLD, "left"
    )
    if view.ending is not None:
        stage = words("picture-game-over")
    elif view.last_round is not None:
        stage = words("picture-last-round")
    else:
        stage = words("picture-round", number=view.round)
    draw_banner(canvas, stage, decor, urgent=view.ending is not None or view.last_round is not None)
    # Show whichever of the two ends the game by running out.
    if (altar := altar_in(view)) is None:
        symbol, left = icons.deck, words("picture-cards-left", count=view.deck_count)
    else:
        symbol, left = lamp, f"{altar.lamps}/{altar.most_lamps}"
    canvas.draw(symbol, 54, WIDTH - MARGIN - 26, HEADER_HEIGHT / 2)
    canvas.write(
        left, Box(WIDTH - MARGIN - _SIDE, 3, _SIDE - 58, HEADER_HEIGHT - 6), 40, colours.PAPER, "right"
    )


def draw_banner(canvas: Canvas, text: str, decor: Decor = ALTAR, *, urgent: bool = False) -> None:
    """Draw a heading between two flourishes, in the middle of the picture."""
    finish, middle = RED if urgent else DARK._replace(edge=colours.OLD_GOLD), WIDTH / 2
    canvas.centre(_flourishes(decor, canvas.zoom), middle, HEADER_HEIGHT / 2)
    draw_plate(canvas, Box(middle - _BANNER / 2, 0, _BANNER, HEADER_HEIGHT), finish)
    canvas.write(text, Box(middle - _BANNER / 2 + 14, 3, _BANNER - 28, HEADER_HEIGHT - 6), 40, finish.text)


@cached_tile
def _flourishes(decor: Decor, zoom: float) -> Image:
    sketch = Sketch(_BANNER + 170, HEADER_HEIGHT, zoom)
    decor.flourish(sketch.pen.at(_BANNER / 2 + 85, HEADER_HEIGHT / 2).both.at(_BANNER / 2 + 34))
    return sketch.finish()
