"""These tests try whatever Discord allows as a name."""

import pytest

from bot.table import lobby
from bot.table.model import Options, Person
from bot.ui.screens.parts import seat_names
from bot.ui.text import Language, words_in
from engine import standard_set
from engine.ai import Level


def shown(*names, ai=0):
    host = Person(1, names[0])
    table = lobby.new_lobby(host, 1, 1, Options(), standard_set())
    for user, name in enumerate(names[1:], 2):
        table = lobby.join(table, Person(user, name))
    for _ in range(ai):
        table = lobby.add_ai(table, host, Level.EASY)
    return seat_names(words_in(Language.ENGLISH), table)


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\u200b\u200d", "\u0301\u0301", "\U000e0041", "\uffa0 "]
)
def test_a_name_that_would_not_show_is_replaced(name):
    assert shown("Ann", name) == ["Ann", "Player 2"]


@pytest.mark.parametrize("name", ["道士", "👩\u200d🚀", "???", "Zoë", "नमस्ते"])
def test_any_other_name_is_kept(name):
    assert shown(name, "🎲") == [name, "🎲"]


@pytest.mark.parametrize("twin", ["Sam", "Sam\u200b", "Sam\u3164"])
def test_names_that_look_alike_get_their_seats_number(twin):
    assert shown("Sam", "Ann", twin) == ["Sam (1)", "Ann", "Sam (3)"]


def test_no_name_can_pass_for_another_seats():
    assert shown("Sam", "Sam", "Sam (1)") == ["Sam (1)", "Sam (2)", "Sam (1) (3)"]
    assert shown("Easy AI", ai=1) == ["Easy AI (1)", "Easy AI (2)"]


def test_a_name_neither_turns_its_line_round_nor_spills_over_it():
    assert shown("\u202eנועה", "Z" + "\u0301" * 30) == ["\u200eנועה\u200e", "Z" + "\u0301" * 3]
