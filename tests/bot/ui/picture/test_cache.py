from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.ui.picture.cache import TileCache


def counting_cache(limit):
    cache, drawn = TileCache(limit), []

    @cache.keep
    def tile(shade):
        drawn.append(shade)
        return Image.new("L", (100, 100), shade)

    return cache, tile, drawn


def test_the_least_recently_used_tile_makes_room():
    _, tile, drawn = counting_cache(limit=25_000)
    for shade in (1, 2, 1, 3, 1, 2):
        tile(shade)
    assert drawn == [1, 2, 3, 2]


def test_threads_get_the_right_tiles_and_the_limit_holds():
    cache, tile, _ = counting_cache(limit=50_000)
    shades = [step * step % 11 for step in range(400)]
    with ThreadPoolExecutor(4) as pool:
        assert [image.getpixel((0, 0)) for image in pool.map(tile, shades)] == shades
    assert 0 < cache.weight <= cache.limit
