"""Rules text is generated from a card's data."""

import re
from collections import Counter

import pytest

from bot.ui.text import Language, words_in
from bot.ui.text.abilities import effects_text
from bot.ui.text.cards import rules_text
from engine import read_card_set, standard_set
from engine.cards import VOCABULARY, Effect
from tests.bot.ui.text.catalogues import ROOT

WITH_AN_AMOUNT = {word for word in VOCABULARY if Effect(word).has_amount}
FIXED_CARDS = read_card_set(ROOT / "tests/engine/fixtures/cards.toml")


@pytest.mark.parametrize("language", Language)
def test_every_standard_card_tells_each_effect_with_its_amount(language):
    words, cards = words_in(language), standard_set()
    for card in cards:
        text, effects = rules_text(words, cards, card.index), card.effects + card.on_enter
        amounts = Counter(str(amount) for kind, amount in effects if kind in WITH_AN_AMOUNT)
        assert amounts <= Counter(re.findall(r"\d+", text)), card.id
        assert all(effects_text(words, (effect,)) in text for effect in effects), card.id


@pytest.mark.parametrize("language", Language)
def test_effects_read_differently_and_show_an_amount_if_they_have_one(language):
    texts = {kind: effects_text(words_in(language), (Effect(kind, 47),)) for kind in VOCABULARY}
    assert len(set(texts.values())) == len(VOCABULARY)
    assert {kind for kind, text in texts.items() if "47" in text} == WITH_AN_AMOUNT


@pytest.mark.parametrize(
    ("language", "name", "expected"),
    [
        ("en", "Whisk", ""),
        ("en", "Coin Sword", "Paid with Coin."),
        ("en", "Plague", "As it enters: discard 1 card, then next exorcism needs 2 more this turn."),
        ("zh-CN", "Coin Sword", "用八卦铜钱支付。"),
        ("zh-CN", "Plague", "进场时：弃 1 张手牌，然后本回合下次驱散多付 2 点效能。"),
        ("zh-CN", "Charm", "换取后直接上手，可当物品或法器。打出时：抽 1 张牌。"),
        ("zh-TW", "Hungry", "以物品或法器支付。"),
        ("zh-TW", "Judge", "以物品支付。效果：本回合下次驅散少付 5 點效能。"),
        ("zh-TW", "Compass", "打出時：從公共牌庫多翻 2 張牌，然後本回合下次換取少付 3 點效能。"),
    ],
)
def test_whole_sentences(language, name, expected):
    card = next(card for card in FIXED_CARDS if card.names.english == name)
    assert rules_text(words_in(Language(language)), FIXED_CARDS, card.index) == expected
