"""These tests lead from `/fadao start` to the deal, and from the result to a rematch."""

import pytest

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from engine.ai import Level
from tests.support import payloads, simulator
from tests.support.payloads import said


async def test_start_opens_a_public_lobby_with_the_ai_seats_asked_for(world):
    result = await world.person("host").slash("start", ai=2, level="easy")

    assert not result.ephemeral
    assert payloads.labels(world.board())[-4:] == ["Join", "Leave", "Add AI", "Start"]
    assert [seat.ai for seat in (await world.table()).seats] == [None, Level.EASY, Level.EASY]
    assert len(world.public()) == 1


async def test_each_ai_seat_has_its_own_level_and_can_be_removed(world):
    host = world.person("host")
    await host.slash("start", ai=3)

    await host.tap(await host.table_settings(), Tap.EDIT_AI, values=["1.hard"])
    await host.tap(await host.table_settings(), Tap.EDIT_AI, values=["2.remove"])

    assert [seat.ai for seat in (await world.table()).seats] == [None, Level.HARD, Level.NORMAL]


async def test_a_doubled_tap_adds_one_ai(world):
    host = world.person("host")
    await host.slash("start")
    add = payloads.custom_id(world.board(), Tap.ADD_AI)

    for _ in range(2):
        simulator.emit_tap(world.env, host.id, world.board(), add)
    await world.env.settle()

    assert len((await world.table()).seats) == 2


@pytest.mark.parametrize("tap", [Tap.ADD_AI, Tap.ARRANGE, Tap.INVITE])
async def test_only_the_host_arranges(world, tap):
    host, guest = world.people(2)
    await host.slash("start")
    await guest.tap(world.board(), Tap.JOIN)
    before = await world.table()

    result = await guest.tap(world.board(), tap)

    assert result.ephemeral
    assert "Only the host" in said(result)
    assert await world.table() == before


async def test_a_sixth_player_and_a_second_seat_are_refused(world):
    host, late = world.people(2)
    await host.slash("start", ai=4)

    assert "seats 5" in said(await late.slash("join"))
    assert "already have a seat" in said(await host.slash("join"))


async def test_host_rights_pass_on_and_the_last_to_leave_closes_the_lobby(world):
    host, guest = world.people(2)
    await host.slash("start", ai=1)
    await guest.slash("join")

    await host.tap(world.board(), Tap.LEAVE)
    assert (await world.table()).host == guest.id

    await guest.slash("leave")
    assert await world.core.tables.in_channel(world.channel.id) is None
    assert payloads.labels(world.board()) == ["Play now", "Home"]


async def test_one_game_per_channel_and_a_thread_is_a_channel(world):
    host, other = world.people(2)
    await world.begin(host)
    thread = simulator.create_thread(world.env, world.channel, other)

    assert "already has a game" in said(await other.slash("start"))
    await world.begin(other, channel=thread)

    assert (await world.table(thread)).players == [other.id]
    assert (await world.table()).players == [host.id]


async def test_two_starts_at_once_open_one_lobby(world):
    for person in world.people(2):
        simulator.emit_command(world.env, person.id, world.channel, "start", {})
    await world.env.settle()

    assert len(world.public()) == 1


async def test_start_names_the_permissions_that_the_channel_lacks(world):
    await world.pictures(on=True)
    simulator.deny_bot(world.env, world.channel, embed_links=True, attach_files=True)

    result = await world.person("host").slash("start")

    assert "Embed Links, Attach Files" in said(result)
    assert await world.core.tables.in_channel(world.channel.id) is None


async def test_the_lobby_options_reach_the_game(world):
    host, guest = world.people(2)
    await host.slash("start", cards="test")
    await guest.slash("join")
    await host.tap(await host.table_settings(), Tap.OPTION, "Seat bonus: off")
    await host.tap(await host.table_settings(), Tap.OPTION, "Hints: off")
    await host.tap(world.board(), Tap.START)

    table = await world.table()
    assert table.game.seat_bonus == (0, 8)
    first = host if table.seats[0].user == host.id else guest
    assert "Hint" in payloads.labels(await first.open_panel())


async def test_a_running_game_keeps_its_card_set_when_the_file_is_gone(world):
    host = world.person("host")
    assert [choice["value"] for choice in await host.suggestions("start", "cards")] == [
        "standard",
        "ghost-festival",
        "hundred-ghosts",
        "test",
    ]
    await world.begin(host, cards="TEST")

    world.card_sets = {}
    await world.restart()

    assert (await world.table()).cards.name == "Test cards"
    assert "no card set called" in said(
        await host.slash("start", world.guild.create_text_channel("b"), cards="test")
    )


async def test_stop_is_for_the_host_or_a_moderator_and_is_confirmed(world):
    host, guest = world.people(2)
    moderator = world.person("moderator", manage_messages=True)
    await world.begin(host, guest)

    assert "only if everyone agrees" in said(await guest.slash("stop"))
    assert "Only its players" in said(await world.person("stranger").slash("stop"))
    await host.tap((await host.slash("stop")).response, Tap.DISMISS)
    assert (await world.table()).status is Status.PLAYING

    await moderator.tap((await moderator.slash("stop")).response, Tap.STOP)
    assert await world.core.tables.in_channel(world.channel.id) is None
    assert "stopped by moderator (moderator)" in payloads.text(world.board())
    assert "stopped" in payloads.text(guest.dms[-1])


async def test_rematch_opens_a_lobby_like_the_last_and_a_second_tap_joins_it(world):
    first, second = await world.begin(*world.people(2), ai=1, level="easy", cards="test", pace="slow")
    table = await world.arrange(hand=["sword", "sword"], stacks=[[], [], [], ["king-4"]])
    winner = first if table.active_seat.player == first.id else second
    await winner.slash("exorcise")
    result = world.board()

    await first.tap(result, Tap.REMATCH)
    await second.tap(result, Tap.REMATCH)

    again = await world.table()
    assert (again.status, again.options, again.cards) == (Status.LOBBY, table.options, table.cards)
    assert [seat.user or seat.ai for seat in again.seats] == [first.id, Level.EASY, second.id]


async def test_names_stay_text_and_ping_nobody(world):
    name = "@everyone **<@1>** [a](http://b)"
    await world.begin(world.person(name), ai=1)

    scores = next(field.value for field in world.board().embeds[0].fields if field.name == "Scores")
    assert "\\@\u200beveryone \\*\\*\\<\\@\u200b1\\>\\*\\* \\[a\\](http\\://b)" in scores


async def test_the_second_start_applies_the_options_that_it_names(world):
    host = world.person("host")
    await host.slash("start", ai=1, level="easy")

    await host.slash("start", ai=2, pace="slow", cards="ghost-festival")

    table = await world.table()
    assert (table.status, table.options.pace) == (Status.PLAYING, "slow")
    assert [seat.ai for seat in table.seats].count(Level.EASY) == 2
    assert table.game.cards.name == "Ghost Festival"


async def test_a_dm_links_to_a_channel_whose_name_holds_an_emoji(world):
    player, channel = world.person("player"), world.guild.create_text_channel("🎲-games")
    await world.begin(player, channel=channel)

    assert "[#games](https://" in payloads.text(player.dms[-1])
