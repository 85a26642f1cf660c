"""A card is found by any of its names, however they are typed."""

import pytest

from bot.ui.text.matching import matching, terms
from engine import standard_set
from tests.support import payloads

SPELLINGS = {
    "Whisk": ["whisk", "WHISK", " Whi sk ", "ｗｈｉｓｋ", "拂尘", "拂塵", "拂　尘", "fuchen", "Fú Chén"],
    "Qiankun Bag": ["qiankunbag", "乾坤", "qian kun dai", "ＱＩＡＮＫＵＮＤＡＩ", "qkd"],
    "Lü Dongbin": ["lu dongbin", "LÜ DONGBIN", "lvdongbin", "吕洞宾", "呂洞賓"],
}


def test_every_name_of_every_card_finds_it_first():
    cards = standard_set()
    for card in cards:
        assert matching(cards, card.id)[0] == card
        for name in card.names:
            assert matching(cards, name)[0].names == card.names, name


@pytest.mark.parametrize("typed", ["八卦铜钱9", "八卦銅錢 🔥９", "bagua coin 9"])
def test_the_power_tells_namesakes_apart(typed):
    assert [card.id for card in matching(standard_set(), typed)] == ["coin-9"]


@pytest.mark.parametrize("typed", ["麻将", "zzz", "？！", "🔥"])
def test_other_text_finds_nothing(typed):
    assert matching(standard_set(), typed) == []


@pytest.mark.parametrize("typed", ["7+3", "7 3", "７＋３", "7，3", "7、3", "７　３", " 7 ; 3 + "])
def test_a_list_may_be_typed_on_a_chinese_keyboard(typed):
    assert terms(typed) == ["7", "3"]


async def test_the_card_command_and_its_suggestions_take_any_spelling(world):
    reader = world.person("reader")
    for name, spellings in SPELLINGS.items():
        for typed in spellings:
            suggested = await reader.suggestions("card", "card", typed)
            assert name in suggested[0]["name"], typed
            (answer,) = payloads.answers(await reader.slash("card", card=typed))
            assert answer.embeds[0].title == name, typed


async def test_the_card_is_shown_in_the_readers_language_whatever_they_typed(world):
    reader = world.person("reader")
    world.locales[reader.id] = "zh-TW"
    (suggested,) = await reader.suggestions("card", "card", "拂尘")
    assert "拂塵" in suggested["name"]
    (answer,) = payloads.answers(await reader.slash("card", card=suggested["value"]))
    assert answer.embeds[0].title == "拂塵"
    assert "找不到符合「麻將」的牌" in payloads.said(await reader.slash("card", card="麻將"))
