"""A new effect cannot give a free look through Undo, whatever events it tells."""

import pytest

from bot.table import moves
from engine import EventKind
from engine.effects import RESOLVERS
from engine.mechanics import hands
from engine.mechanics.telling import tell_of
from tests.bot.table.sitting import Sitting, people
from tests.engine.positions import position


def do_nothing(game, _source, _amount, events):
    pass


def gain_the_top_public_card(game, _source, _amount, events):
    top, game.deck = game.deck[:1], game.deck[1:]
    hands.gain_to_discard(game.players[game.active], top)
    tell_of(game, events, EventKind.GAINED, top)


def draw_without_an_event(game, _source, _amount, events):
    hands.draw(game, game.players[game.active], 1)


def discard_a_rivals_card(game, _source, _amount, events):
    rival = game.players[game.next_seat]
    hands.discard(rival, rival.hand[:1])


@pytest.mark.parametrize(
    "effect", [do_nothing, gain_the_top_public_card, draw_without_an_event, discard_a_rivals_card]
)
def test_a_move_whose_effect_touches_a_hidden_pile_is_final(effect, monkeypatch):
    monkeypatch.setitem(RESOLVERS, "draw", effect)
    staged, table = position(hand="charm", market="whisk"), Sitting(*people(2)).table
    table = table.but(cards=staged.game.cards, play=table.play.but(game=staged.game))
    played = moves.play(table, staged.action("whisk", "charm"))
    assert bool(played.play.undo) == (effect is do_nothing)
