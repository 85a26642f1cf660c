"""Lay tiles and words on a canvas, and encode it."""

from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image

from bot.ui.picture.art.icons import Drawing, icon
from bot.ui.picture.art.palette import NIGHT
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import STENCIL, cached_tile
from bot.ui.picture.decor import ALTAR, Decor
from bot.ui.picture.lettering import label

WIDTH = 960
MARGIN = 12
INNER = WIDTH - 2 * MARGIN
MOST_BYTES = 200_000
_CLOTH = 240
# JPEG's usual tables suit photographs. These keep more of the fine detail that letters and outlines need.
_QUANTISATION = [[24 + slope * (row + column) for row in range(8) for column in range(8)] for slope in (5, 8)]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Canvas(NamedTuple):
    """A canvas is an image with an origin and a scale, so that each part draws in its own coordinates."""

    image: Image.Image
    x: float = 0
    y: float = 0
    zoom: float = 1

    def at(self, x: float, y: float) -> "Canvas":
        return Canvas(self.image, self.x + x * self.zoom, self.y + y * self.zoom, self.zoom)

    def scaled(self, scale: float) -> "Canvas":
        return self._replace(zoom=self.zoom * scale)

    def lay(self, tile: Image.Image, x: float = 0, y: float = 0) -> None:
        corner = round(self.x + x * self.zoom), round(self.y + y * self.zoom)
        self.image.paste(tile, corner, tile.info.get(STENCIL, tile))

    def centre(self, tile: Image.Image, x: float, y: float) -> None:
        self.lay(tile, x - tile.width / 2 / self.zoom, y - tile.height / 2 / self.zoom)

    def draw(self, drawing: Drawing, size: float, x: float = 0, y: float = 0) -> None:
        self.centre(icon(drawing, round(size * self.zoom)), x, y)

    def tint(self, mask: Image.Image, colour: str, x: float = 0, y: float = 0) -> None:
        corner = round(self.x + x * self.zoom), round(self.y + y * self.zoom)
        self.image.paste(colour, corner, mask)

    def write(
        self,
        text: str,
        box: Box,
        size: int,
        colour: str,
        align: Literal["left", "centre", "right"] = "centre",
        *,
        prose: bool = False,
    ) -> None:
        width, height = int(box.width * self.zoom), int(box.height * self.zoom)
        mask = label(text, width, height, round(size * self.zoom), prose=prose)
        spare = (box.width - mask.width / self.zoom) * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.tint(mask, colour, box.x + spare, box.y + (box.height - mask.height / self.zoom) / 2)

    def rule(self, box: Box, colour: str) -> None:
        x, y = round(self.x + box.x * self.zoom), round(self.y + box.y * self.zoom)
        self.image.paste(colour, (x, y, x + round(box.width * self.zoom), y + round(box.height * self.zoom)))


def cut_out(tile: Image.Image) -> Image.Image:
    """Blend a tile's soft edge into the background beforehand, which makes it cheap to paste."""
    flat = Image.new("RGB", tile.size, NIGHT)
    flat.paste(tile, mask=tile)
    flat.info[STENCIL] = tile.getchannel("A").point([0] * 16 + [255] * 240, "1")
    return flat


@cached_tile
def _cloth(decor: Decor) -> Image.Image:
    sketch = Sketch(300, 300, _CLOTH / 300)
    decor.weave(sketch.pen)
    cloth = Canvas(Image.new("RGB", (_CLOTH, _CLOTH), decor.ground))
    cloth.lay(sketch.finish())
    return cloth.image


def altar(height: int, width: int = WIDTH, decor: Decor = ALTAR, zoom: float = 1) -> Canvas:
    """Return an empty picture of the altar cloth with its hem."""
    canvas, cloth = plain_cloth(height, width, decor, zoom), _cloth(decor)
    for y in range(0, canvas.image.height, _CLOTH):
        for x in range(0, canvas.image.width, _CLOTH):
            canvas.image.paste(cloth, (x, y))
    for x, y in ((3, 3), (width - 5, height - 5)):
        canvas.rule(Box(3, y, width - 6, 2), decor.hem)
        canvas.rule(Box(x, 3, 2, height - 6), decor.hem)
    return canvas


def plain_cloth(height: int, width: int, decor: Decor, zoom: float) -> Canvas:
    """Return an empty picture in the cloth's colour alone, which takes the fewest bytes."""
    return Canvas(Image.new("RGB", (round(width * zoom), round(height * zoom)), decor.ground), zoom=zoom)


def encode(canvas: Canvas, quality: int) -> bytes:
    file = BytesIO()
    canvas.image.save(file, "JPEG", quality=quality, qtables=_QUANTISATION, optimize=True)
    return file.getvalue()


def encode_lightly(canvas: Canvas, quality: int = 50) -> bytes:
    """Encode a picture that is to be sent. One over `MOST_BYTES` is encoded again, more coarsely."""
    encoded = encode(canvas, quality)
    return encoded if len(encoded) <= MOST_BYTES or quality < 10 else encode_lightly(canvas, quality * 2 // 3)
