"""These tests cover a game against the AI in a DM (situation 17)."""

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from engine.ai import Level
from tests.cogs.test_privacy import NAME, traces
from tests.support import payloads, simulator
from tests.support.finishing import answer, finish, idle, in_dm, ratings
from tests.support.payloads import said, text
from tests.support.playing import move_in_panel


async def table_of(world, person):
    (table,) = await world.core.tables.of_user(person.id)
    return table


async def begun(world, person, **options):
    """The person moves first."""
    await in_dm(person, "start", **{"level": "easy"} | options)
    (panel,) = person.dms
    await person.tap(panel, Tap.ORDER, values=["0.0"])
    await person.tap(panel, Tap.START)
    return panel


async def test_a_whole_game_and_all_that_follows_it_needs_no_server(world):
    person = world.person(NAME)
    panel = await begun(world, person)
    table = await table_of(world, person)
    while (await world.core.tables.get(table.id)).game.turn < 3:
        assert "⚠️" not in said(await move_in_panel(person, panel))
        await world.redraw(table.id)
    assert "Your turn" in text(panel)
    await finish(world, table)

    assert [dm.id for dm in person.dms] == [panel.id]
    assert "wins!" in text(panel)
    assert "Not rated" not in text(panel)
    assert await world.core.tables.of_user(person.id) == []
    assert "of 2" in said(await in_dm(person, "stats"))
    assert "of 2" not in said(await person.slash("stats"))
    assert await ratings(world) == {}
    replay = answer(await in_dm(person, "replay"))
    assert payloads.answers(await person.tap(replay, Tap.EXPORT))[0].attachments
    await person.tap(panel, Tap.REMATCH)
    await person.tap(panel, Tap.REMATCH)
    assert [seat.ai for seat in (await table_of(world, person)).seats] == [None, Level.EASY]

    settings = answer(await in_dm(person, "settings"))
    await person.tap(settings, Tap.ASK_TO_ERASE)
    await person.tap(settings, Tap.ERASE)
    assert traces(world, person) == []
    assert await world.core.database.column("SELECT id FROM tables") == []


async def test_the_game_can_be_reviewed(world):
    person = world.person("person")
    panel = await begun(world, person)
    await person.tap(panel, Tap.END_TURN)
    await finish(world, await table_of(world, person), idle)
    review = answer(await person.tap(panel, Tap.REVIEW))
    assert "Review of your game" in text(review)


async def test_the_lobby_has_the_options_and_no_room_for_others(world):
    person = world.person("person")
    await person.tap(answer(await in_dm(person, "home")), Tap.PLAY)
    (lobby,) = person.dms
    assert not payloads.controls(lobby, Tap.JOIN)
    await person.tap(lobby, Tap.ADD_AI)
    await person.tap(lobby, Tap.OPTION, "bonus")
    table = await table_of(world, person)
    assert (len(table.seats), table.options.seat_bonus, table.guild_id) == (3, True, None)
    stranger = world.person("stranger")
    forged = await stranger.tap_old(answer(await stranger.slash("home")), f"fadao:join:{table.id:x}:0:")
    assert "not known" in said(forged)
    await person.tap(lobby, Tap.LEAVE)
    assert "closed" in text(lobby)
    assert await world.core.tables.of_user(person.id) == []


async def test_a_second_start_begins_it_in_the_same_message_although_dms_are_off(world):
    person = world.person("person")
    await world.core.players.change(person.id, dms=False)
    await in_dm(person, "start")
    await world.restart()
    await in_dm(person, "start", ai=0, language="zh-CN")
    (panel,), table = person.dms, await table_of(world, person)
    assert (table.status, len(table.seats)) == (Status.PLAYING, 1)
    assert "人机对局" in text(panel)


async def test_undo_and_hints_work(world):
    person = world.person("person")
    panel = await begun(world, person, cards="test")
    table = await world.arrange(await table_of(world, person), hand=["ruyi"], market=["whisk"])
    await person.tap(panel, Tap.HINT)
    await person.tap(panel, Tap.HAND)
    await person.tap(panel, Tap.PAY)
    await person.tap(panel, Tap.UNDO)
    after = await table_of(world, person)
    assert (after.game, after.step) == (table.game, table.step + 2)


async def test_a_slow_games_reminder_is_a_new_dm(world):
    person = world.person("person")
    panel = await begun(world, person, pace="slow")
    await world.wait(86400 + 60)
    (reminder,) = person.dms
    assert reminder.id > panel.id


async def test_no_game_opens_in_a_group_dm(world):
    person = world.person("person")
    simulator.before_interactions(world.env, lambda payload: payload.update(context=2))
    assert "your own DM" in said(await in_dm(person, "start"))
    assert await world.core.tables.of_user(person.id) == []
