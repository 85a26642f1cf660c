"""A move's label, read beside the hand's line, means exactly the cards that the button spends."""

import random
import re

import pytest
from rich.cells import cell_len

import engine
from bot.tables import lobby
from bot.tables.model import Options, Person
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.payment import LABEL_CELLS, payment_screen
from bot.ui.text import Language, words_in
from engine.advice import ranked_payments
from engine.cards import festival_set
from engine.rules.targets import target_at

CARDS = engine.standard_set()
SPENDABLE = [card.index for card in CARDS if card.power]


def scene_with(hand, seed=0, market=(), cards=CARDS, stacks=()):
    table = lobby.deal(lobby.new_lobby(Person(1, "Ann"), 1, 1, Options(), cards), seed)
    player = table.game.players[0]
    player.hand, player.owned = tuple(sorted(hand)), tuple(sorted([*hand, *player.deck]))
    table.game.question, table.game.agenda, table.game.starting = None, (), False
    table.game.market = market or table.game.market
    table.game.stacks = stacks or table.game.stacks
    return table.seen_from(0)


def cards_meant(words, term, usable, hand_line):
    """As a reader would: by the name if there is one, else by the figure that the hand's line shows."""
    name, power, letter = re.fullmatch(r"(?:(.+) )?(\d+)([a-z]*)⚡?", term).groups()
    found = {card for card in usable if CARDS.power[card] == int(power)}
    if name:
        return {card for card in found if words.name(CARDS[card]) == name}
    if letter:
        return {card for card in found if f"{words.name(CARDS[card])} **{power}{letter}**" in hand_line}
    return found


def terms_of(label):
    paid = label.rpartition(" · ")[2] if " · " in label else label.rpartition(" ")[2]
    for term in paid.removeprefix("🔥").split("+"):
        term, _, count = term.partition("×")
        yield from [term] * int(count or 1)


@pytest.mark.parametrize("language", Language)
def test_every_label_fits_and_can_be_read_one_way_only(language):
    words, chance, told_apart = words_in(language), random.Random(1), set()
    for seed in range(120):
        scene = scene_with(chance.choices(SPENDABLE, k=chance.randint(2, 8)), seed)
        screen, hand = panel_screen(words, scene, tips=False), scene.view.hand
        hand_line = screen.note.text.replace("\N{NO-BREAK SPACE}", " ")
        for button in (button for row in screen.rows for button in row if button.control.tap is Tap.PAY):
            chosen = Selection.parse(button.control.argument)
            usable = set(hand) & set(target_at(scene.view, chosen.verb, chosen.place).accepts)
            read = [cards_meant(words, term, usable, hand_line) for term in terms_of(button.label)]
            assert sorted(map(sorted, read)) == sorted([hand[place]] for place in chosen.chosen), button.label
            assert cell_len(button.label) <= LABEL_CELLS
            told_apart |= {"letter" for term in terms_of(button.label) if re.search(r"\d[a-z]", term)}
            told_apart |= {"name" for term in terms_of(button.label) if " " in term}
    assert told_apart == {"letter", "name"}


def test_a_payment_too_long_for_its_button_is_spelt_out_above_it():
    words, hand = (
        words_in(Language.ENGLISH),
        [CARDS.by_id(card).index for card in ("coin-9", "coin-7", "ruyi")],
    )
    scene = scene_with(hand, market=(CARDS.by_id("scripture").index, *[None] * 4))
    target = target_at(scene.view, engine.Verb.BUY, 0)

    screen = payment_screen(words, scene, target, ranked_payments(scene.view, target))

    assert [button.label for button in screen.rows[0]] == ["Payment 1"]
    assert "**Payment 1**: Bagua Coin 🔥7 + Ruyi 🔥8 + Bagua Coin 🔥9" in screen.note.text


def test_a_crowded_festival_panel_drops_verbs_and_keeps_a_total_only_where_it_explains_the_payment():
    cards = festival_set()
    sword, horse, ruyi = (cards.by_id(each).index for each in ("peach-sword", "paper-horse", "ruyi"))
    stacks = tuple((king, cards.by_id("red-wraith").index) for king in cards.kings)
    scene = scene_with([sword, sword, ruyi, ruyi, ruyi], market=(horse,) * 5, cards=cards, stacks=stacks)
    screen = panel_screen(words_in(Language.ENGLISH), scene, tips=False)
    labels = [button.label for row in screen.rows for button in row]
    assert "Horse 8+8" in labels
    assert any(re.fullmatch(r"👻① 8\w?\+8\w?→\d+", label) for label in labels), labels
