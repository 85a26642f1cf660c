"""The top of the board: the game's seal, the round and the public deck."""

from PIL.Image import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import cloud
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import MARGIN, WIDTH, Box, Canvas
from bot.ui.picture.parts.cards import draw_icon
from bot.ui.picture.parts.plates import DARK, RED, plate
from bot.ui.text import Words
from engine.views import View

HEADER_HEIGHT = 64
_BANNER = 340


def draw_header(canvas: Canvas, view: View, words: Words) -> None:
    canvas.lay(plate(232, HEADER_HEIGHT, RED), MARGIN)
    canvas.write(words("picture-title"), Box(MARGIN + 20, 8, 192, HEADER_HEIGHT - 16), 44, RED.text)
    if view.ending is not None:
        stage = words("picture-game-over")
    elif view.last_round is not None:
        stage = words("picture-last-round")
    else:
        stage = words("picture-round", number=view.round)
    draw_banner(canvas, stage, urgent=view.ending is not None or view.last_round is not None)
    draw_icon(canvas, icons.deck, 62, WIDTH - MARGIN - 32, HEADER_HEIGHT / 2)
    left = words("picture-cards-left", count=view.deck_count)
    canvas.write(left, Box(WIDTH - MARGIN - 276, 6, 204, HEADER_HEIGHT - 12), 40, colours.PAPER, "right")


def draw_banner(canvas: Canvas, text: str, *, urgent: bool = False) -> None:
    """A heading between two clouds, in the middle of the picture."""
    finish, middle = RED if urgent else DARK._replace(edge=colours.OLD_GOLD), canvas.image.width / 2
    canvas.centre(_clouds(), middle, HEADER_HEIGHT / 2)
    canvas.centre(plate(_BANNER, HEADER_HEIGHT, finish), middle, HEADER_HEIGHT / 2)
    canvas.write(text, Box(middle - _BANNER / 2 + 20, 7, _BANNER - 40, HEADER_HEIGHT - 14), 42, finish.text)


@kept
def _clouds() -> Image:
    sketch = Sketch(_BANNER + 220, HEADER_HEIGHT)
    cloud(
        sketch.pen.at(_BANNER / 2 + 110, 36).both.at(_BANNER / 2 + 42, 0, 0.95), colours.SLATE, colours.GOLD
    )
    return sketch.finish()
