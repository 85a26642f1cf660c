"""These tests cover the pool's cards and questions on a phone."""

from random import Random

import pytest

import engine
from bot.features.guide.screens import card_screen
from bot.table import lobby, moves
from bot.table.model import Options, Person
from bot.ui.screens.board import board_screen
from bot.ui.screens.controls import Tap
from bot.ui.screens.layout import embed_height
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.payment import action_text
from bot.ui.screens.screen import Menu
from bot.ui.text import Language, abilities, words_in
from bot.ui.text.cards import rules_text
from bot.ui.text.markup import plain, subtext
from bot.ui.text.sets import king_lines, school_lines
from engine.ai import decide
from engine.cards import Effect, parse_card_set, shipped_pools
from engine.cards.model import Pending
from engine.rules.ledger import ledger
from engine.rules.scoring import score

POOL = shipped_pools()["hundred-ghosts"]
ENGLISH = words_in(Language.ENGLISH)


def duel(cards, seed):
    table = lobby.join(lobby.new_lobby(Person(1, "Ann"), 1, 1, Options(), cards), Person(2, "Bo"))
    return lobby.deal(table, seed)


@pytest.mark.parametrize("language", Language)
def test_every_rule_fits_two_lines_of_the_panel(language):
    words, cards, too_long = words_in(language), POOL.catalogue, {}
    for card in cards:
        rule = rules_text(words, cards, card.index, entered=True)
        if card.index in cards.heroes:  # The panel tells what pays for a hero with its price.
            rule = words("sentence-separator").join(abilities.sentences(words, cards, card, ["effects"]))
        if embed_height(subtext(plain(rule))) > embed_height(f"{subtext('a')}\n{subtext('b')}"):
            too_long[card.id] = rule
    assert too_long == {}


@pytest.mark.parametrize("language", Language)
def test_each_school_and_king_of_a_draw_has_its_line(language):
    words, cards = words_in(language), POOL.draw(1)
    told = school_lines(words, cards) | king_lines(words, cards)
    assert len({line for name, line in told.values() if name and line}) == 9


def test_a_card_s_page_shows_its_flavour():
    cards = parse_card_set(
        'name = "A"\nextend = "standard"\n[[market]]\nid = "whisk"\nflavour = "Dust flees."'
    )
    assert "Dust flees." in card_screen(ENGLISH, cards, cards.by_id("whisk")).embed.text


def test_a_game_of_the_new_schools_asks_each_question_plainly_and_accounts_for_every_point():
    table, asked = duel(POOL.draw(1, ["hex", "mask", "elixir", "star"]), 4), set()
    events, chance = list(table.log), Random(1)
    while table.game.ending is None:
        scene = table.seen_from(table.game.active)
        action = decide("easy", scene.view, 0)
        if question := scene.view.question:
            asked.add(question.kind)
            passed = moves.pass_turn(table).game
            assert passed.turn > table.game.turn or passed.ending
            words = words_in(chance.choice(list(Language)))
            rows = panel_screen(words, scene, tips=False).rows
            choices = [each for row in rows for each in (row.options if isinstance(row, Menu) else row)]
            labels = [
                each.label
                for each in choices
                if not hasattr(each, "control") or each.control.tap is Tap.ANSWER
            ]
            assert labels
            assert action_text(words, scene.view, action)
            assert question.kind != "effect" or len(set(labels)) == len(question.options)
            assert board_screen(words, table.seen_from(None)).rows
        events += engine.apply(table.game.copy(), action)
        table = moves.play(table, action)

    assert {"seek", "upgrade", "upgrade-to", "effect"} <= asked
    assert any(event.kind is engine.EventKind.TAINTED for event in events)
    for seat in (0, 1):
        parts = [
            part for entry in ledger(table.game, events) if entry.event.seat == seat for part in entry.parts
        ]
        assert sum(part.points for part in parts) == score(table.game, seat).total


def test_a_burden_is_named_to_its_victim_with_the_card_that_laid_it():
    table = duel(POOL.draw(1, ["hex"]), 1)
    nail, soul = table.cards.pile_of(["coffin-nail", "lonely-soul"])
    game = table.game.copy()
    game.stacks = ((*game.stacks[0], soul, soul), *game.stacks[1:])
    for player in game.players:
        player.hand, player.owned = (*player.hand, nail), tuple(sorted((*player.owned, nail)))
    table = table.but(play=table.play.but(game=game))

    def play(table, action):
        table = moves.play(table, action)
        while table.game.question:
            table = moves.play(table, decide("easy", table.seen_from(table.game.active).view, 0))
        return table

    table = play(table, engine.Action(engine.Verb.EXORCISE, 0, (nail,)))
    table = play(table, engine.Action(engine.Verb.END_TURN))
    panel = panel_screen(ENGLISH, table.seen_from(1), tips=False)
    assert "**Burden:** next exorcism needs" in panel.note.text
    assert "(Coffin Nail)" in panel.blocks[1].text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("market_is_full", [True, False], ids=["swap", "discard"])
def test_every_burden_is_told_while_a_question_is_still_open(market_is_full):
    table = duel(POOL.draw(1, ["hex"]), 1)
    game, nail = table.game.copy(), table.cards.by_id("coffin-nail").index
    attacks = (Effect("dread", 3), Effect("discard", 1), Effect("dread", 2))
    game.awaiting = ((), tuple(Pending(nail, each) for each in attacks))
    game.deck = tuple(card for card in game.deck if card not in table.cards.ghosts)
    game.market = game.market if market_is_full else (None, *game.market[1:])
    table = moves.play(table.but(play=table.play.but(game=game)), engine.END_TURN)

    assert table.game.question.kind == ("swap" if market_is_full else "discard")
    panel = panel_screen(ENGLISH, table.seen_from(1), tips=False)
    for screen in (panel, board_screen(ENGLISH, table.seen_from(None))):
        assert "**Burden:** next exorcism needs 5 more" in screen.note.text
