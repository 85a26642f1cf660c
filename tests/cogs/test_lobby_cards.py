"""These tests cover the second set: in the lobby, by name, and in the reference."""

import pytest

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from engine.cards import festival_set, parse_card_set, standard_set
from tests.support import payloads
from tests.support.finishing import answer

FESTIVAL = festival_set()


async def choose(host, name):
    sets = answer(await host.tap(await host.table_settings(), Tap.CARD_SET))
    return await host.tap(sets, Tap.CARD_SET, values=[name])


async def test_the_host_changes_the_set_in_the_lobby_and_it_outlasts_a_restart(world):
    host, guest = world.people(2)
    await host.slash("start")
    await guest.slash("join")
    await choose(host, "ghost-festival")
    assert "Cards: Ghost Festival" in payloads.text(world.board())

    await world.restart()
    await host.tap(world.board(), Tap.START)
    table = await world.table()
    assert (table.status, table.game.cards.digest, table.standard) == (Status.PLAYING, FESTIVAL.digest, True)


async def test_a_lobby_is_rated_by_the_set_that_it_ends_up_with(world):
    (host,) = world.people(1)
    world.card_sets["mine"] = parse_card_set('name = "Mine"\nextend = "standard"')
    await host.slash("start")
    for name, rated in (("mine", False), ("standard", True)):
        await choose(host, name)
        assert (await world.table()).standard is rated


async def test_guests_are_shown_a_set_that_the_hosts_second_command_names_before_it_is_dealt(world):
    host, guest = world.people(2)
    await host.slash("start")
    await guest.slash("join")
    await host.slash("start", cards="ghost-festival")
    table = await world.table()
    assert (table.status, table.cards.digest) == (Status.LOBBY, FESTIVAL.digest)


@pytest.mark.parametrize(
    ("typed", "cards"), [("中元", FESTIVAL), ("ghost festival", FESTIVAL), ("標準", standard_set())]
)
async def test_a_shipped_set_goes_by_its_name_in_any_language(world, typed, cards):
    await world.people(1)[0].slash("start", cards=typed)
    assert (await world.table()).cards.digest == cards.digest


async def test_its_cards_are_found_outside_a_game(world):
    (reader,) = world.people(1)
    (suggested,) = await reader.suggestions("card", "card", "河灯")
    assert "Ghost Festival set" in payloads.said(await reader.slash("card", card=suggested["value"]))
    which = answer(await reader.slash("card", card="lantern"))
    value = f"ghost-festival/{FESTIVAL.by_id('lantern-pole').index}"
    assert "While you own it" in payloads.said(await reader.tap(which, Tap.CARD, values=[value]))


async def test_look_counts_a_players_cards_of_each_school(world):
    (player,) = world.people(1)
    await player.slash("start", cards="ghost-festival")
    await player.slash("start")
    await world.arrange(hand=["peach-sword", "ruyi"], deck=["spirit-boat"], discard=["sword-tassel"])

    for what in ("board", "player 1"):
        said = payloads.said(await player.slash("view", what=what))
        assert "2 of 7 ⚔️Sword, 1 of 7 🏮Lantern" in said
