"""These tests cover sets that list only their changes."""

import re

import pytest

from engine.cards import CardSetError, card_sets_in, parse_card_set, parse_upload, read_card_set, standard_set
from tests.engine.cards.example import EXAMPLE, PAGE, edited

TEMPLE = parse_card_set(EXAMPLE)
HEAD = 'name = "Small temple"\nextend = "temple"\n'
MONK = '[[hero]]\nzh = "和尚"\nprice = 5\n'
COIN = '[[starter]]\nid = "big"\nname = "Bagua Coin"\npower = 9\n'


def extending(changes, base=TEMPLE):
    return parse_upload((HEAD + changes).encode(), {"temple": base})


def folder_of(folder, **bases):
    for name, base in bases.items():
        (folder / f"{name}.toml").write_text(f'name = "{name}"\nextend = "{base}"', encoding="utf-8")
    return folder


def test_the_example_of_the_page_changes_adds_and_removes():
    cards, standard = parse_card_set(PAGE.split("```toml\n")[2].split("```")[0]), standard_set()

    assert {card.id for card in cards} ^ {card.id for card in standard} == {"incense", "night-watchman"}
    assert cards.public_deck.count(cards.by_id("whisk").index) == 4
    assert cards.by_id("whisk").names == standard.by_id("whisk").names
    assert cards.file.seat_bonus == standard.file.seat_bonus


def test_no_change_leaves_no_trace():
    assert parse_card_set('name = "Standard"\nextend = " Standard"').digest == standard_set().digest


@pytest.mark.parametrize(
    ("changes", "whole"),
    [
        ('[[market]]\nname = "WHISK"\nprice = 9', edited("price = 8", "price = 9")),
        ('[[starter]]\nname = "八卦铜钱"\ncopies = 9', edited("copies = 8", "copies = 9")),
        (
            '[[market]]\nid = "whisk"\nname = "Broom"',
            edited('name = "Whisk"', 'id = "whisk"\nname = "Broom"'),
        ),
        ('[[market]]\nzh = "五雷符"\neffects = []', edited('effects = ["draw 1"]', "")),
        ('[[market]]\nzh = "五雷符"\nthunder = false', edited("thunder = true", "")),
        ('[[market]]\nname = "Whisk"\nzh = "拂尘"', edited('"Whisk"', '"Whisk"\nzh = "拂尘"')),
        ("solo_turns = [1, 2, 3]", "solo_turns = [1, 2, 3]\n" + EXAMPLE),
        (MONK, EXAMPLE + MONK),
        (
            'remove = "judge"\n' + MONK,
            edited('[[hero]]\nname = "Judge"\nprice = 7\neffects = ["weaken 5"]', "") + MONK,
        ),
    ],
    ids=range(9),
)
def test_it_is_the_set_that_one_would_write_out(changes, whole):
    assert extending(changes).digest == parse_card_set(whole).digest


def test_a_new_id_adds_a_namesake_and_their_name_then_changes_neither():
    both = extending(COIN)

    assert [both.power[card] for card in both.starter_deck] == [7] * 8 + [9]
    with pytest.raises(CardSetError, match="could mean bagua-coin, big"):
        extending('[[starter]]\nname = "Bagua Coin"\ncopies = 3', both)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ('remove = ["Wisk"]', 'remove: the extended set has no card "Wisk"; did you mean "whisk"?'),
        ('[[market]]\nname = "Wisk"\nprice = 9', 'as a new one it needs power; did you mean "whisk"?'),
        ("[[market]]\nprice = 9", "market card 1: changes no card, and as a new one it needs name and power"),
        ('[[ghost]]\nid = "whisk"', "ghost card 1 (whisk), id: that card is under [[market]]"),
        ('[[hero]]\nname = "Judge"\n[[hero]]\nid = "judge"', "hero card 1 (Judge) already changes"),
        ('[[hero]]\nname = "Merchant"\nprice = 0', "hero card (Merchant), price: 0 is too small"),
        ('[[king]]\nname = "North King"\nward = 99', "king card (North King), ward: nothing can pay 99"),
        ('[[hero]]\nname = "Merchant"\nprize = 1', "hero card 1 (Merchant), prize: no such field"),
        ('[[hero]]\nname = "Judge"\nremove = true', "remove: belongs at the top of the file"),
        ('remove = ["East King"]', "each of the four stacks needs exactly one king"),
        ('remove = ["Bagua Coin"]', '(五雷符), accepts: "bagua-coin" is no kind and no spendable card'),
        (MONK * 195, "206 distinct cards"),
    ],
    ids=range(12),
)
def test_a_refusal_names_the_place_and_the_cause(changes, message):
    with pytest.raises(CardSetError, match=re.escape(message)):
        extending(changes)


def test_it_needs_a_name_of_its_own_and_only_it_may_remove():
    with pytest.raises(CardSetError, match="name: missing"):
        parse_card_set('extend = "standard"')
    with pytest.raises(CardSetError, match="only a set that extends another"):
        parse_card_set('remove = ["Whisk"]\n' + EXAMPLE)


def test_files_extend_their_neighbours_up_to_five_deep(tmp_path):
    found = card_sets_in(folder_of(tmp_path, a="standard", b="a", c="B.toml", d="c", e="d", f="e"))

    assert (found["e"].name, len(found["e"])) == ("e", len(standard_set()))
    assert "at most 5 files may build on one another: f.toml extends e.toml" in str(found["f"])


def test_a_circle_and_a_broken_base_are_named(tmp_path):
    found = card_sets_in(folder_of(tmp_path, a="b", b="a", me="me", c="d", d="e", e="standart"))

    assert "circle: a.toml extends b.toml extends a.toml" in str(found["a"])
    assert "circle: me.toml extends me.toml" in str(found["me"])
    assert str(found["c"]).startswith('in e.toml, extend: "standart" is no shipped set')
    assert str(found["c"]).endswith('did you mean "standard"?')


def test_no_path_is_followed_and_an_upload_sees_no_file(tmp_path, monkeypatch):
    (inner := tmp_path / "inner").mkdir()
    monkeypatch.chdir(folder_of(tmp_path, base="standard"))
    for name in ("../base.toml", (tmp_path / "base.toml").as_posix()):
        with pytest.raises(CardSetError, match="no file beside this one"):
            read_card_set(folder_of(inner, mine=name) / "mine.toml")
    for name in ("base", "base.toml", (tmp_path / "base.toml").as_posix()):
        with pytest.raises(CardSetError, match="there is no set"):
            parse_upload(f'name = "Mine"\nextend = "{name}"'.encode(), {})
