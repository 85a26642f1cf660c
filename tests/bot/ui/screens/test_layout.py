"""Buttons take as few of a phone's lines as they can."""

import random

import pytest

from bot.ui.screens.controls import Tap
from bot.ui.screens.layout import flowing, phone_lines, snug
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.screen import BUTTONS_PER_ROW, Button, Menu, Style
from bot.ui.text import Language, words_in
from tests.bot.ui.screens.test_panel import SPENDABLE, scene_with


def buttons(*labels, style=Style.PRIMARY):
    return [Button(label, "", style) for label in labels]


def labels(rows):
    return [[button.label for button in row] for row in rows]


@pytest.mark.parametrize(
    "seen",
    [
        [["End turn", "Look", "Pay…", "Hint"], ["Undo"]],
        [["Zhong Kui", "Lü Dongbin", "He Xiangu"]],
        [["Sa Shoujian", "Taiyi Tianzun"], ["Zhong Kui"]],
        [["Buy Thunder Talisman"], ["Buy Tianpeng Ruler", "Buy Qiankun Bag"]],
        [["👻① 🔥9", "👻② 7+6", "👻③ 8+6"], ["👻④ 8+6"]],
    ],
)
def test_lines_end_where_chromium_ended_them(seen):
    assert labels(phone_lines(buttons(*(label for line in seen for label in line)))) == seen


def test_a_row_ends_only_where_a_line_does():
    rows = flowing(buttons("Bag 8+7", "Whisk 🔥8", "Charm 9+3", "Jing 9+8+6", "Bell 9+3", "Ge Hong 9+8"), 3)

    assert labels(rows) == [["Bag 8+7", "Whisk 🔥8", "Charm 9+3"], ["Jing 9+8+6", "Bell 9+3", "Ge Hong 9+8"]]


def test_a_button_fills_a_gap_only_among_its_own_colour():
    long, short = buttons("Buy Thunder Talisman 9+8", "Buy Seven-Star Sword 9+8"), buttons("Bag", "Jar")
    heroes = buttons("Bag", "Jar", style=Style.PLAIN)

    assert snug([*long, *short]) == [long[0], short[0], long[1], short[1]]
    assert snug([*long, *heroes]) == [*long, *heroes]


@pytest.mark.parametrize("language", Language)
def test_a_panel_leaves_a_row_for_a_request_and_keeps_end_turn_on_its_last_line(language):
    chance = random.Random(2)
    for seed in range(60):
        scene = scene_with(chance.choices(SPENDABLE, k=chance.randint(2, 8)), seed)._replace(can_undo=True)
        rows = panel_screen(words_in(language), scene, tips=False).rows

        assert len(rows) <= 4
        assert all(isinstance(row, Menu) or len(row) <= BUTTONS_PER_ROW for row in rows)
        assert phone_lines(rows[-1])[-1][0].control.tap is Tap.END_TURN
