"""Where Discord will not have a message, it goes another way, or the player hears the true cause."""

from types import SimpleNamespace

import discord
import pytest

from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.payloads import said, text

UPLOADS_LIMITED, AUTOMOD = 400001, 200000


@pytest.fixture
async def refused_uploads(world, duel, monkeypatch):
    """Return the requests that were refused, once the server's uploads are limited."""
    await world.pictures(on=True)
    await world.arrange(hand=["sword"])
    refused = []

    def refuse(route):
        refused.append(route)
        error = {"code": UPLOADS_LIMITED, "message": "Access to file uploads has been limited"}
        raise discord.Forbidden(SimpleNamespace(status=403, reason="Forbidden"), error)

    inboxes = [simulator.dm_channel_id(world.env, person.id) for person in duel]
    simulator.intercept_uploads(monkeypatch, lambda route: route.channel_id in inboxes or refuse(route))
    return refused


@pytest.mark.parametrize("first_met_by", ["post", "edit", "answer"])
async def test_where_uploads_are_limited_everything_goes_in_words(world, duel, refused_uploads, first_met_by):
    first, second = duel
    if first_met_by == "answer":
        assert "Public area" in said(await first.slash("hand"))
    elif first_met_by == "edit":
        await first.tap(world.board(), Tap.TARGET, "Exorcise Wisp")
        assert "Public area" in text(world.board())
    await second.slash("board")

    assert "Public area" in text(world.board())
    assert not world.board().attachments
    assert "Public area" in said(await first.slash("hand"))
    assert len(refused_uploads) == 1


async def test_a_board_refused_after_the_ais_turn_is_logged_and_explained(world, caplog):
    (player,) = await world.begin(world.person("player"), ai=1, cards="test")
    await world.arrange(hand=[])
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=AUTOMOD, times=None)

    move = await player.tap(world.board(), Tap.END_TURN)
    look = await player.tap(world.board(), Tap.HAND)

    assert [said(result).count(f"error {AUTOMOD}") for result in (move, look)] == [1, 1]
    assert any(r.levelname == "WARNING" and str(AUTOMOD) in r.getMessage() for r in caplog.records)
    simulator.clear_faults(world.env)
    await world.wait(305)
    assert simulator.pinged(world.board()) == [player.id]
    assert "refused" not in said(await player.tap(world.board(), Tap.HAND))


async def test_a_refused_answer_is_explained(world, duel):
    world.env.inject_error("POST", "/interactions/*", status=403, code=AUTOMOD)

    assert f"error {AUTOMOD}" in said(await duel[0].slash("hand"))


async def test_an_install_without_the_bot_is_named_with_the_invite_link(world):
    host = world.person("host")
    simulator.hide_guild_from_bot(world.bot, world.guild)

    answer = said(await host.slash("start"))

    assert "not the bot itself" in answer
    assert "scope=bot" in answer
    assert not await world.core.tables.of_user(host.id)


async def test_a_voice_channels_chat_needs_connect(world):
    host, voice = world.person("host"), world.guild.create_voice_channel("voice")
    simulator.deny_bot(world.env, voice, connect=True)
    simulator.deny_bot(world.env, world.channel, connect=True)
    await world.env.settle()

    assert "needs: Connect." in said(await host.slash("start", voice))
    assert payloads.controls((await host.slash("start")).response, Tap.JOIN)
