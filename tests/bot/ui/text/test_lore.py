import re
from dataclasses import replace

import pytest

from bot.features.guide.screens import card_screen
from bot.ui.screens.controls import Tap
from bot.ui.text import Language, words_in
from bot.ui.text.lore import lore
from bot.ui.text.sets import shipped_cards
from engine.cards import Kind, standard_set
from tests.support import payloads
from tests.support.finishing import answer

ENGLISH = words_in(Language.ENGLISH)
SHIPPED = shipped_cards().values()
FOX = next(card for card in standard_set() if card.id == "fox-spirit")


@pytest.mark.parametrize("language", Language)
def test_every_shipped_ghost_and_king_has_two_or_three_sentences_and_no_other_card_has_any(language):
    for cards in SHIPPED:
        for card in cards:
            sentences = len(re.findall(r"[.!。]", lore(words_in(language), card)))
            assert sentences in ((2, 3) if card.kind in (Kind.GHOST, Kind.KING) else (0,)), card.id


def test_a_card_that_only_shares_an_id_has_no_lore():
    assert lore(ENGLISH, replace(FOX, names=FOX.names._replace(english="Office Fox"))) == ""
    assert lore(ENGLISH, replace(FOX, kind=Kind.HERO)) == ""


def test_our_creature_keeps_its_lore_when_a_set_changes_its_numbers():
    assert "a fox can become a woman" in lore(ENGLISH, replace(FOX, cost=99, index=0))


async def test_a_ghost_of_the_pool_is_found_with_its_lore_outside_a_game(world):
    reader = world.person("reader")
    assert "nine elephants" in payloads.said(await reader.slash("card", card="Wuzhiqi"))
    value = f"hundred-ghosts/{shipped_cards()['hundred-ghosts'].by_id('cat-ghost').index}"
    which = answer(await reader.slash("card", card="ghost"))
    assert "Sui dynasty" in payloads.said(await reader.tap(which, Tap.CARD, values=[value]))


@pytest.mark.parametrize("language", Language)
def test_the_page_of_a_card_tells_its_lore(language):
    words = words_in(language)
    assert words("lore-fox-spirit") in card_screen(words, standard_set(), FOX).embed.text
