"""These tests cover single cards with their rules, and the schools."""

from dataclasses import replace

import pytest

from bot.ui.picture import board_picture, card_picture, card_sheet, replay_picture
from bot.ui.picture.art.icons import icon
from bot.ui.picture.art.schools import SCHOOL_SYMBOLS
from bot.ui.picture.decor import ALTAR, RIVER, decor_of
from bot.ui.picture.parts.faces import printed_rule
from bot.ui.text import Language, words_in
from bot.ui.text.cards import rules_text
from engine import new_game, view
from engine.cards import festival_set, parse_card_set, shipped_sets, standard_set

CARDS, ENGLISH = festival_set(), words_in(Language.ENGLISH)


def changed(card_id, lines, section="market"):
    head = 'format = 2\nname = "Mine"\nextend = "ghost-festival"'
    return parse_card_set(f'{head}\n[[{section}]]\nid = "{card_id}"\n{lines}')


def board_with_whisks(cards, language=Language.ENGLISH):
    market = (cards.by_id("whisk").index,) * 5
    return board_picture(replace(view(new_game(2, 1, cards)[0]), market=market), (), language)


@pytest.mark.parametrize("language", Language)
def test_a_printed_rule_loses_nothing_but_the_schools_emoji(language):
    words = words_in(language)
    for cards in shipped_sets().values():
        for card in cards:
            rule = rules_text(words, cards, card.index)
            for tag in cards.tags.values():
                rule = rule.replace(tag.symbol, "")
            assert not rule or printed_rule(cards, card, words).split() == rule.split()


@pytest.mark.parametrize("language", Language)
def test_the_card_with_the_longest_rule_is_legible_on_a_phone(language, written):
    words = words_in(language)
    card = max(CARDS, key=lambda card: len(printed_rule(CARDS, card, words)))
    card_picture(CARDS, card.index, language)
    assert {words.name(card), str(card.cost), printed_rule(CARDS, card, words)} <= written.keys()
    assert min(written.values()) >= 10


def test_a_card_without_a_rule_says_what_its_kind_is_for(written):
    card_picture(CARDS, CARDS.by_id("gourd").index, Language.ENGLISH)
    assert written.keys() == {"Gourd", "3", "Item", "An item. Spend it to buy cards."}


def test_the_sheet_has_every_card_with_its_rule(written):
    card_sheet(CARDS, Language.ENGLISH)
    assert {text for card in CARDS for text in (card.names.english, printed_rule(CARDS, card, ENGLISH))} <= (
        written.keys()
    )


def test_the_festivals_schools_have_drawings_that_differ_without_colour_on_a_phone():
    drawings = [SCHOOL_SYMBOLS[tag.symbol.rstrip("\ufe0f")] for tag in CARDS.tags.values()]
    assert len({icon(each, 14).convert("1").tobytes() for each in drawings}) == len(CARDS.tags)


def test_a_school_with_no_drawing_shows_how_its_name_begins(written):
    board_with_whisks(changed("whisk", 'school = "water"'))
    assert "Wa" in written


def test_the_board_tells_apart_a_cards_numbers_kind_and_school():
    changes = [
        "",
        "power = 5",
        "price = 5",
        "points = 5",
        'kind = "item"',
        'school = "sword"',
        "thunder = true",
    ]
    assert len({board_with_whisks(changed("whisk", change)) for change in changes}) == len(changes)


def test_a_card_at_the_limits_is_drawn_everywhere(written):
    cards = changed(
        "whisk",
        """tags = ["sword", "water"]
        thunder = true
        power = 99
        points = 99
        accepts = ["item", "artifact", "gourd"]
        traits = ["power +9 per 2 owned sword if alone", "price -9 per rivals king"]
        effects = ["merit 9 per 3 behind unless exact"]
        aura = ["ward -9 for king"]
        on_buy = ["gain 99"]
        on_under = ["discount 99"]""",
    )
    whisk = cards.by_id("whisk").index
    seen = replace(view(new_game(2, 1, cards)[0]), market=(whisk,) * 5)
    pictures = [
        board_picture(seen, (), Language.ENGLISH),
        replay_picture(seen, [(whisk,) * 5] * 2, (), Language.ENGLISH),
        card_picture(cards, whisk, Language.ENGLISH),
    ]
    assert max(map(len, pictures)) <= 200_000
    assert printed_rule(cards, cards[whisk], ENGLISH) in written


def test_the_festival_and_sets_made_from_it_have_their_own_table():
    assert [decor_of(each) for each in (standard_set(), CARDS, changed("whisk", ""))] == [ALTAR, RIVER, RIVER]
