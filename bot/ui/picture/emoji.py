"""Render a card's drawing as an application emoji."""

from io import BytesIO

from PIL import Image, ImageFilter, ImageOps

from bot.ui.picture.art.palette import PAPER
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.emblems import DRAWINGS

_SIDE = 128
_RIM = 4


def emblem_picture(name: str) -> bytes:
    """The drawing fills the square. Its ink outline shows on a light theme, and a pale rim on a dark one."""
    sketch = Sketch(120, 120, 2)
    DRAWINGS[name](sketch.pen.at(60, 60))
    drawing = sketch.finish()
    inner = _SIDE - 2 * _RIM
    fitted = ImageOps.pad(drawing.crop(drawing.getbbox()), (inner, inner), Image.Resampling.LANCZOS)
    emblem = ImageOps.expand(fitted, _RIM)
    spread = emblem.getchannel("A").filter(ImageFilter.GaussianBlur(_RIM * 0.6))
    rim = Image.new("RGBA", emblem.size, PAPER)
    rim.putalpha(spread.point(lambda alpha: (alpha - 12) * 12))
    file = BytesIO()
    Image.alpha_composite(rim, emblem).save(file, "PNG")
    return file.getvalue()
