from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.ui.picture.cache import TILES, cached_tile


@cached_tile
def square(shade):
    return Image.new("L", (2000, 2000), shade)


@cached_tile
def dot(shade):
    return Image.new("L", (1, 1), shade)


def test_a_tile_is_drawn_once_and_never_mistaken_for_another_drawings():
    assert square(1) is square(1)
    assert dot(1).size == (1, 1)


def test_threads_get_the_right_tiles_and_their_pixels_stay_within_the_limit():
    shades = [step * step % 11 for step in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda shade: square(shade).getpixel((0, 0)), shades)) == shades
    assert 0 < sum(tile.width * tile.height for tile in TILES.values()) <= TILES.maxsize
