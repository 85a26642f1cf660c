import pytest

from bot.ui.text import symbols
from engine import standard_set
from engine.cards import VOCABULARY


def test_every_effect_has_an_emoji_of_its_own():
    others = {symbols.PRICE, symbols.POWER, symbols.POINTS, symbols.WARD, symbols.THUNDER, symbols.ON_ENTER}
    emoji = {symbols.EFFECTS[kind] for kind in VOCABULARY} - others - set(symbols.KINDS.values())
    assert len(emoji) == len(VOCABULARY)


@pytest.mark.parametrize(
    ("card_id", "marks"),
    [
        ("whisk", ""),
        ("incense", "🃏1"),
        ("mirror", "🏹"),
        ("peach-charm", "🔨-3"),
        ("zhao-gongming", "👁️2🎁13"),
        ("nightmare", "❗💀+2"),
    ],
)
def test_a_cards_effects_in_short(card_id, marks):
    assert symbols.effect_marks(next(card for card in standard_set() if card.id == card_id)) == marks
