import pytest

from bot.ui.picture.canvas import Canvas
from bot.ui.picture.lettering import can_draw, fit


@pytest.fixture
def written(monkeypatch):
    """Map each text that is drawn to its smallest size in px when the picture is shown 290 px wide.

    Every text is also checked to be whole and on the picture.
    """
    sizes, write = {}, Canvas.write

    def checked(self, text, box, size, *rest, **style):
        assert all(map(can_draw, text))
        assert 0 <= self.x + box.x * self.zoom <= self.image.width - int(box.width * self.zoom)
        assert 0 <= self.y + box.y * self.zoom <= self.image.height - int(box.height * self.zoom)
        width, height = int(box.width * self.zoom), int(box.height * self.zoom)
        mask, fitted = fit(text, width, height, round(size * self.zoom), **style)
        assert mask.width <= width
        assert mask.height <= height
        sizes[text] = min(sizes.get(text, 290), fitted * 290 / self.image.width)
        write(self, text, box, size, *rest, **style)

    monkeypatch.setattr(Canvas, "write", checked)
    return sizes
