from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.ui.picture import bestiary_picture
from bot.ui.picture.canvas import MOST_BYTES
from bot.ui.text import Language, words_in
from bot.ui.text.lore import creatures

EVERY = list(creatures().values())


def page(cards, exorcised):
    return Image.open(BytesIO(bestiary_picture(cards, exorcised, "Bestiary", Language.ENGLISH)))


def test_an_exorcism_lights_its_own_creature_and_no_other(written):
    before, after = page(EVERY[:5], set()), page(EVERY[:5], {EVERY[2].id, "from-another-page"})
    change = ImageChops.difference(before, after).convert("L")
    places = [change.crop((30 + 188 * at, 90, 180 + 188 * at, 300)) for at in range(5)]
    assert [ImageStat.Stat(place).mean[0] > 10 for place in places] == [False, False, True, False, False]
    assert {"0/5", "1/5"} <= written.keys()


def test_a_creature_is_dark_until_it_is_exorcised():
    portrait = page([creatures()["wandering-soul"]], set()).crop((40, 90, 170, 230)).convert("L")
    assert portrait.getextrema()[1] < 100


@pytest.mark.parametrize("language", Language)
def test_every_name_is_legible_on_a_phone_and_a_full_page_is_light(written, language):
    for start in range(0, len(EVERY), 20):
        assert len(bestiary_picture(EVERY[start : start + 20], creatures(), "百鬼", language)) <= MOST_BYTES
    assert min(written[words_in(language).name(card)] for card in EVERY) >= 7.5
