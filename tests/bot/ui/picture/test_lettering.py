from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bot.ui.text
from bot.ui.picture.lettering import FONT_FILE, _wrap, can_draw, fit
from bot.ui.picture.names import card_name, drawable_text, player_name, seat_labels
from bot.ui.text import Language, words_in
from bot.ui.text.sets import shipped_cards
from engine import standard_set
from engine.cards.model import Names

ENGLISH = words_in(Language.ENGLISH)


def missing(text):
    return {character for character in text if not character.isspace() and not can_draw(character)}


@pytest.mark.parametrize("language", Language)
def test_the_font_draws_every_card_name_and_picture_message(language):
    folder = Path(bot.ui.text.__file__).parent / "locales" / language
    shipped = shipped_cards().values()
    named = [each for cards in shipped for each in (*cards, *cards.tags.values())]
    names = "".join(map(words_in(language).name, named))
    drawn = (folder / "picture.ftl").read_text(encoding="utf-8").partition("## The guide's page")[0]
    assert not missing(names + drawn + "×?□·0123456789")
    every_message = "".join(file.read_text(encoding="utf-8") for file in folder.glob("*.ftl"))
    assert not missing(filter(str.isalpha, set(every_message)))


def test_the_font_reaches_beyond_our_own_text_and_knows_where_it_stops():
    assert not missing("éñüßệЖλのカ鑫龜臺箓炁")
    assert missing("😀한ع𠀀") == set("😀한ع𠀀")


@pytest.mark.parametrize("text", ["Items have -1 power", "驱散条件 -4，然后（至多 6）得分。", "效能-4。"])
def test_no_line_ends_in_a_minus_or_begins_with_a_stop(text):
    for tenths in range(60, 140):
        lines = _wrap(text, tenths / 10, breaks_words=False)
        assert not [line for line in lines if line[-1] in "-（" or line[0] in "，。）"]


def test_a_message_loses_its_emoji_and_bold_marks_but_shows_where_a_letter_is_missing():
    assert drawable_text("⚔️Sword. **Pay**\nwith 부적.") == "Sword. Pay with □□."


def test_a_long_rule_in_small_type_still_fills_its_box():
    mask, size = fit("Spent: score 6 per 3 points that you trail by. " * 7, 149, 94, 11, prose=True)
    assert size >= 7
    assert 70 <= mask.height <= 94


def test_the_font_ships_with_its_licence():
    assert "SIL OPEN FONT LICENSE" in FONT_FILE.with_name("OFL.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["W" * 32, "鬱" * 32, "Ågjy " * 6, "a-b_c" * 6, "王 Wang 王" * 4, "-" * 32])
@pytest.mark.parametrize(("width", "height"), [(190, 62), (192, 52), (40, 12)])
def test_long_text_shrinks_into_its_box(text, width, height):
    mask, _ = fit(text, width, height, 42)
    assert mask.getbbox()
    assert mask.width <= width
    assert mask.height <= height


@pytest.mark.parametrize("text", ["ÅjWgy" * 6, "鬱" * 24, "Seven-Star Sword"])
def test_fitting_loses_no_ink(text):
    mask, size = fit(text, 190, 62, 42)
    unconfined, _ = fit(text, 5000, 200, size)
    assert sum(mask.tobytes()) == pytest.approx(sum(unconfined.tobytes()), rel=0.01)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë 道士", "Zoë 道士"),
        ("🔥 Player\n\u202e 1 👩‍👩‍👧", "Player 1"),
        ("𝓐𝓘", "AI"),
        ("Z\u0351\u036b\u0343ed", "Zed"),
        ("Łódź", "Lódz"),
        ("😀😀", "Player 2"),
        ("لاعب", "Player 2"),
        ("도사 7", "Player 2"),
        ("...", "Player 2"),
        ("", "Player 2"),
        ("\u3164", "Player 2"),
        ("\u2800\u200b", "Player 2"),
        ("\u3164Ann\uffa0", "Ann"),
    ],
)
def test_a_player_name_is_drawn_as_far_as_it_can_be_or_becomes_the_seat(name, shown):
    assert player_name(name, 2, ENGLISH) == shown


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Ann", "Bo"], ["Ann", "Bo"]),
        (["Ann", "Ann", "2. Ann"], ["1. Ann", "2. Ann", "3. 2. Ann"]),
        (["Ann", "A\u200bnn🔥"], ["1. Ann", "2. Ann"]),
        (["Cop", "\u0421\u043e\u0440"], ["1. Cop", "2. \u0421\u043e\u0440"]),
        (["Player 2", "لاعب"], ["1. Player 2", "2. Player 2"]),
        (["天下第一道士甲", "天下第一道士乙"], ["1. 天下第一…", "2. 天下第一…"]),
        (["天下第一道士 1", "天下第一道士 2"], ["天下第一…1", "天下第一…2"]),
    ],
)
def test_seats_that_would_look_alike_are_numbered(names, labels):
    assert seat_labels(names, len(names), ENGLISH, 162) == labels


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(max_size=30), st.lists(st.text(max_size=2), min_size=2, max_size=5))
def test_any_names_give_legible_and_distinct_labels(stem, endings):
    labels = seat_labels([stem + ending for ending in endings], len(endings), ENGLISH, 151)
    masks, sizes = zip(*(fit(text, 151, 42, 32) for text in labels), strict=True)
    assert all(mask.getbbox() for mask in masks)
    assert min(sizes) >= 24
    assert len({mask.tobytes() for mask in masks}) == len(endings)


def test_a_card_name_falls_back_to_english_and_then_to_its_id():
    card, chinese = standard_set()[0], words_in(Language.SIMPLIFIED)
    assert card_name(replace(card, names=Names("Rare", "𠀀", "𠀀", "")), chinese) == "Rare"
    assert card_name(replace(card, names=Names("부적", "𠀀", "𠀀", "")), chinese) == card.id
