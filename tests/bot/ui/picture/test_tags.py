from dataclasses import replace

import pytest

from bot.ui.picture import board_picture, card_picture, hand_picture, replay_picture
from bot.ui.picture.art.combinations import SCHOOL_SYMBOLS, hourglass
from bot.ui.picture.art.icons import icon
from bot.ui.picture.decor import ALTAR, RIVER, decor_of
from bot.ui.picture.lettering import can_draw
from bot.ui.picture.parts import stacks
from bot.ui.picture.parts.signs import DRAWINGS, Initial, school_sign
from bot.ui.picture.parts.tags import Backing, tags_of
from bot.ui.text import Language, symbols, words_in
from engine import new_game, view
from engine.cards import Ability, Count, festival_set, parse_card_set, standard_set
from engine.cards.abilities import MEASURES, TRIGGERS, Role
from engine.cards.model import Names, Tag

CARDS, ENGLISH = festival_set(), words_in(Language.ENGLISH)


def changed(card_id, lines, section="market"):
    head = 'format = 2\nname = "Mine"\nextend = "ghost-festival"'
    return parse_card_set(f'{head}\n[[{section}]]\nid = "{card_id}"\n{lines}')


def test_every_word_trigger_and_count_can_be_drawn():
    abilities = [Ability(trigger, word) for trigger, about in TRIGGERS.items() for word in about.words]
    abilities += [
        Ability("aura", "power", -2, (Count(role, word, 3, among),), subject=among)
        for role in Role
        for word in MEASURES
        for among in ("", "sword", "king", "hero", "starter", "whisk")
    ]
    for ability in abilities:
        for tag in tags_of(CARDS, replace(CARDS[0], abilities=(ability,)), ENGLISH):
            assert all(all(map(can_draw, sign)) for sign in tag.tellings[0] if isinstance(sign, str)), ability


def test_no_card_of_the_festival_needs_dots_to_say_what_it_does():
    told = {sign for card in CARDS for tag in tags_of(CARDS, card, ENGLISH) for sign in tag.tellings[0]}
    assert DRAWINGS[symbols.DEPENDS] not in told
    assert {school_sign(tag, ENGLISH) for tag in CARDS.tags.values()} == set(SCHOOL_SYMBOLS.values())


def test_schools_and_symbols_differ_without_colour_at_the_size_of_a_phone():
    drawings = {*SCHOOL_SYMBOLS.values(), *DRAWINGS.values()}
    assert len({icon(each, 14).convert("1").tobytes() for each in drawings}) == len(drawings)


@pytest.mark.parametrize(("language", "letters"), [(Language.ENGLISH, "Wa"), (Language.SIMPLIFIED, "水")])
def test_a_school_with_no_drawing_shows_how_its_name_begins(language, letters):
    assert school_sign(Tag(Names("water", "水法", "水法", ""), "💧"), words_in(language)) == Initial(letters)


def test_a_hand_tells_apart_schools_counts_and_triggers():
    changes = [
        "power = 8",
        'school = "sword"',
        'school = "water"',
        'tags = ["lantern"]',
        *(f'traits = ["power +2 {count}"]' for count in ("if alone", "per with sword", "per owned sword")),
        *(f'{trigger} = ["draw 1"]' for trigger in ("effects", "on_buy", "on_under", "on_banish", "on_turn")),
    ]
    whisk = CARDS.by_id("whisk").index
    hands = {hand_picture(changed("whisk", change), (whisk,), Language.ENGLISH) for change in changes}
    assert len(hands) == len(changes)


def test_only_the_reigning_kings_aura_is_lit(monkeypatch):
    drawn = []
    monkeypatch.setattr(stacks, "draw_tag", lambda _canvas, tag, *_, **__: drawn.append(tag))
    ghost = min(CARDS.ghosts)
    seen = replace(
        view(new_game(2, 1, CARDS)[0]), stacks=((ghost,), *((king, ghost) for king in CARDS.kings[1:]))
    )
    board_picture(seen, (), Language.ENGLISH)
    auras = [(tag.backing, hourglass in tag.tellings[0]) for tag in drawn if tag.backing is not Backing.PLAIN]
    assert auras == [(Backing.LASTING, False), (Backing.WAITING, True), (Backing.WAITING, True)]


def test_a_card_at_the_limits_is_drawn_everywhere():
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


def test_the_festival_and_sets_made_from_it_have_their_own_table():
    assert [decor_of(each) for each in (standard_set(), CARDS, changed("whisk", ""))] == [ALTAR, RIVER, RIVER]
