"""These tests cover format 2 as people write it, and what they are told when it is wrong."""

import re

import pytest

from engine import CardSetError, standard_set
from engine.cards import parse_card_set, shipped_sets
from engine.cards.abilities import MEASURES, TRIGGERS, USAGES
from tests.engine.cards.example import PAGE, where

FESTIVAL = 'name = "Mine"\nextend = "ghost-festival"\n'


def test_the_standard_set_is_plain_and_but_for_four_cards_has_the_digest_of_the_release():
    restored = parse_card_set("""
        name = "Standard"
        extend = "standard"
        market = [
            { id = "yellow-talisman", power = 4, effects = "draw 1" },
            { id = "banner", power = 6, effects = "draw 1" },
            { id = "thunder-6", price = 16, effects = "draw 1" },
        ]
        ghost = [{ id = "ghost-fire", effects = "draw 1" }]
    """)
    assert (restored.digest, standard_set().plain) == ("f040f012d177f897913797301c360e28", True)


def test_what_a_set_uses_decides_its_format():
    changes = [
        {"effects": "draw 2"},
        {"effects": "merit 1"},
        {"effects": "draw 1 if exact"},
        {"school": "red"},
    ]
    assert [where(whisk=change).file.format for change in changes] == [1, 2, 2, 2]


def test_the_page_explains_every_trigger_word_and_count():
    words = [*TRIGGERS, *MEASURES, *(word for _, word in USAGES)]
    assert [word for word in words if not re.search(rf"(?m)^\|.*`{word}\b", PAGE)] == []


def test_the_page_s_example_of_abilities_is_a_playable_set():
    [example] = [block for block in re.findall(r"(?s)```toml\n(.*?)```", PAGE) if "[[tag]]" in block]
    assert parse_card_set(example).file.format == 2


@pytest.mark.parametrize(
    "written",
    [
        "Power -2 IF With 2 Items",
        "power \N{MINUS SIGN}2  if 2 with item",
        "power: \N{EN DASH} 2 if with 2+ item",
        "ｐｏｗｅｒ －２ if with ２ 物品",
    ],
)
def test_spelling_leaves_no_trace(written):
    assert (
        where(whisk={"traits": written}).digest == where(whisk={"traits": "power -2 if 2 with item"}).digest
    )


@pytest.mark.parametrize(
    ("card", "fields", "cause"),
    [
        (
            "whisk",
            {"effects": "draw 1 if exactly"},
            'effects: "exactly" is no count or condition; did you mean "exact"?',
        ),
        ("whisk", {"effects": "draw 1 when exact"}, "is not one word and an amount"),
        ("whisk", {"effects": "draw 1 if"}, 'stops short after "if"'),
        ("whisk", {"effects": "draw 1 per exact"}, 'only true or false; write "if exact"'),
        ("whisk", {"effects": "draw 1 if with swrod"}, 'no card is called "swrod"; did you mean "sword"?'),
        ("whisk", {"effects": "draw 1 if behind king"}, 'names cards after "behind"'),
        ("whisk", {"effects": "draw 1 for sword"}, 'to count something, write "per"'),
        ("whisk", {"effects": "draw 1 max 2"}, '"max" without "per"'),
        ("whisk", {"effects": "draw 1 per owned max 9"}, "max of 5 at most"),
        ("whisk", {"effects": "draw 1 per 0 owned"}, "a number from 1 to 99"),
        ("whisk", {"effects": "draw 1 per owned per ghosts"}, 'only one "per"'),
        ("whisk", {"effects": "reach per owned"}, 'no amount that "per" could multiply'),
        ("whisk", {"effects": "power +2"}, "belongs in traits or aura"),
        ("whisk", {"traits": "draw 1"}, "belongs in effects"),
        ("whisk", {"traits": "power"}, "an amount from -50 to 50"),
        (
            "whisk",
            {"traits": "power +1 if exact"},
            "only effects and bars can know whether a payment is exact",
        ),
        ("whisk", {"traits": "ward -1"}, '"ward" is for ghost and king cards'),
        ("whisk", {"traits": "barred"}, "nothing could ever pay for it"),
        ("whisk", {"on_under": "reveal 1"}, "without end"),
        ("whisk", {"on_turn": "draw 1 if alone"}, "nothing is being paid at that moment"),
        ("whisk", {"scoring": "points 1 per behind"}, "only the player's own cards"),
        ("whisk", {"scoring": "points 1 per owned kings"}, 'what you have exorcised is "trophies"'),
        ("whisk", {"aura": "ward -1 for item"}, '"ward" never meets "item" cards, only ghost or king'),
        ("whisk", {"effects": "draw 1 per peach"}, "no count or condition; choose from with"),
        ("whisk", {"effects": "draw 1 if exact or alone"}, 'cannot take "or"'),
        ("whisk", {"enters": "open"}, "it is for ghost cards"),
        ("whisk", {"school": "ghost"}, "already stands for a kind of card"),
        ("whisk", {"tags": "heroes"}, "already stands for a kind of card"),
        ("whisk", {"school": "法器"}, "already stands for a kind of card"),
        ("whisk", {"school": "sword"}, "a card's id too"),
        ("whisk", {"tags": "a, b, c, d"}, "at most 3"),
        ("wisp", {"enters": "stack 5"}, "a stack from 1 to 4"),
    ],
)
def test_a_refusal_names_the_cause(card, fields, cause):
    with pytest.raises(CardSetError, match=re.escape(cause)):
        where(**{card: fields})


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        ('id = "swords"', 'no card has it; did you mean "sword"?'),
        ('id = "sword"\nsymbol = "**"', "is not one simple emoji"),
        ('id = "sword"\nsymbol = "👍🏽"', "no skin tone"),
        ('id = "sword"\n[[tag]]\nid = "sword"', "given twice"),
        ('symbol = "🗡️"', "name: missing"),
    ],
)
def test_a_wrong_tag_is_refused(tag, cause):
    with pytest.raises(CardSetError, match=re.escape(cause)):
        parse_card_set(f"{FESTIVAL}[[tag]]\n{tag}")


def test_a_set_extends_one_of_format_2():
    base = shipped_sets()["ghost-festival"]
    mine = parse_card_set(
        FESTIVAL + '[[tag]]\nid = "sword"\nname = "Blade"\n[[market]]\nname = "Ink Line"\nschool = "sword"'
    )
    assert [card.abilities for card in mine] == [card.abilities for card in base]
    assert (mine.tags["sword"].names[:2], mine.tags["rite"]) == (("Blade", "剑法"), base.tags["rite"])
    assert mine.by_id("ink-line").index in mine.matching["sword"]


def test_removing_every_card_that_an_ability_names_is_refused():
    lanterns = [card.id for card in shipped_sets()["ghost-festival"] if card.school == "lantern"]
    with pytest.raises(CardSetError, match=r'Drowned Ghost.*no card is called "lantern"'):
        parse_card_set(f"{FESTIVAL}remove = {lanterns}")


@pytest.mark.parametrize(
    ("count", "abilities", "cause"),
    [
        (34, 'traits = "power +1, price +1, burn"', "the set has 102 in all; the most is 100"),
        (7, 'aura = "power +1 if alone"', '7 of the set\'s ask about "with" or "alone"; the most is 6'),
    ],
)
def test_a_set_whose_prices_would_take_long_to_work_out_is_refused(count, abilities, cause):
    cards = [f'[[market]]\nname = "New {n}"\npower = 1\nprice = 1\n{abilities}\n' for n in range(count)]
    parse_card_set('name = "Mine"\nextend = "standard"\n' + "".join(cards[1:]))
    with pytest.raises(CardSetError, match=re.escape(cause)):
        parse_card_set('name = "Mine"\nextend = "standard"\n' + "".join(cards))


@pytest.mark.parametrize(("tag", "card"), [("Peach Wood", "Oak Sword"), ("桃木", "橡木剑")])
def test_a_tag_or_a_card_may_be_called_by_any_of_its_names(tag, card):
    def written(tag, card):
        return parse_card_set(
            f"""{FESTIVAL}[[tag]]\nid = "peach"\nname = "Peach Wood"\nzh = "桃木"
            [[market]]\nid = "oak"\nname = "Oak Sword"\nzh = "橡木剑"\npower = 5\nprice = 9
            school = "{tag}"\naccepts = ["{tag}", "item"]\naura = "power +1 for {tag} if 2 owned {card}"
            """
        )

    assert written(tag, card).digest == written("peach", "oak").digest


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[market]]\nid = "whisk"\nchoices = "draw 1, merit 1"', "nothing offers them"),
        ('[[market]]\nid = "whisk"\neffects = "choose"\nchoices = "draw 1, choose"', "without end"),
        ('[[market]]\nid = "whisk"\non_under = "choose"\nchoices = "draw 1, reveal 1"', "without end"),
        ('[[market]]\nid = "whisk"\neffects = "choose"\nchoices = "draw 1, merit 1 if first"', "no count"),
        ('[[market]]\nid = "whisk"\neffects = "curse"', "has no curse card"),
        ('[[market]]\nid = "whisk"\neffects = "burden 7"', "from 1 to 6"),
        ('[[curse]]\nname = "Jinx"\npower = 1\non_turn = "discard 5"', "only traits and scoring"),
        ('[[curse]]\nname = "Jinx"\npower = 1\ncopies = 6', "5 curses at most"),
        ('[[curse]]\nname = "A"\npower = 1\n[[curse]]\nname = "B"\npower = 1', "one curse card at most"),
    ],
)
def test_a_choice_or_a_curse_that_could_not_work_or_could_stop_a_turn_is_refused(text, cause):
    with pytest.raises(CardSetError, match=cause):
        parse_card_set(f'name = "A"\nextend = "standard"\n{text}')
