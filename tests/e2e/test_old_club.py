"""A busy club that release b8bcc46 stored opens whole and plays on, with the buttons that it had posted.

That release wrote the fixture. It holds a Swiss league of four with one of its first two games finished, a
weekly night with two guests, someone in the queue, a rematch in the thread of a queue game, and a game on
the server's own set.
"""

import json

import pytest

from bot.app import ACTIVITY_KINDS, MODES
from bot.features.league.model import League, Stage
from bot.features.night.model import Night
from bot.storage.checkup import examine
from bot.storage.migrate import migrate
from bot.table.model import MINUTE, Status
from bot.ui.screens.controls import Tap
from bot.ui.text import Language, words_in
from tests.cogs.test_night import until
from tests.e2e.test_old_databases import assert_holds, flat
from tests.support import payloads, recorded
from tests.support.club import posts, seated
from tests.support.erasing import erase, traces
from tests.support.finishing import finish, idle
from tests.support.leagues import Club
from tests.support.playing import move_by_dm, play_on
from tests.support.sql import execute

FIXTURE = "busy-club-005"


@pytest.fixture
async def revived(world):
    return await recorded.revive(world, FIXTURE)


async def test_it_opens_whole(world, revived, tmp_path):
    saved = recorded.build_database(FIXTURE, tmp_path / "as-saved.db")
    core, rematch = world.core, await world.table(revived[1]["queue 1"])
    for table_id, document in execute(saved, "SELECT id, document FROM tables"):
        old = json.loads(document)
        if table_id == rematch.id:  # The upgrade takes the first game's players out of this name.
            old["channel_name"] = old["channel_name"].removeprefix("eve, fay · ")
        assert_holds(flat((await core.tables.get(table_id)).model_dump(mode="json")), old)
    for activity_id, document in execute(saved, "SELECT id, document FROM activities"):
        activity = await core.activities.store.load(activity_id)
        assert_holds(activity.model_dump(mode="json"), json.loads(document))
    found = examine(saved, ACTIVITY_KINDS, MODES)
    assert (found.damaged, +found.open) == ({}, {"game": 3, "league": 1, "night": 1, "queue": 1})


async def test_its_league_is_played_to_the_end(world, revived):
    people, channels = revived
    world.channel = channels["league"]
    club = Club(world, [people[name] for name in ("ann", "bo", "cy", "dee")])
    club.id = (before := (await world.core.activities.in_guild(League, world.guild.id))[0]).id
    await people["ann"].tap(club.post, Tap.LEAGUE)
    (running,) = await club.tables()
    await people["dee"].tap_old(people["dee"].dms[-1], "fadao:answer:759a2e0dcc2e:6:c0.q.0.proposal")
    assert len((await club.tables())[0].play.actions) == len(running.play.actions) + 1

    world.channel = channels["league 2"]
    assert (await play_on(world, dict.fromkeys(club.people, move_by_dm)))[0].status is Status.FINISHED
    world.channel = channels["league"]
    for _ in range(4):
        for table in await club.tables():
            await club.win(table)
        await club.tick()

    league = await club.league()
    assert (league.stage, len(league.rounds) > 1) == (Stage.OVER, True)
    assert league.rounds[0].matches[0].result == before.rounds[0].matches[0].result
    assert all(match.result for each in league.rounds for match in each.matches)


async def test_its_night_seats_an_old_guest_and_a_new_one(world, revived):
    people, channels = revived
    world.channel, guests = channels["night"], [people["ann"], people["hal"]]
    (night,) = await world.core.activities.in_guild(Night, world.guild.id)
    await finish(world, await world.table(channels["queue 1"]), idle)
    await people["hal"].tap(posts(world)[-1], Tap.NIGHT_JOIN)

    await until(world, night.plan.start - 5 * MINUTE)
    for person in guests:
        await person.tap(world.board(), Tap.NIGHT_HERE)
    await until(world, night.plan.start + 5)

    (thread,) = world.channel.threads
    assert set((await world.table(thread)).players) == {person.id for person in guests}


async def test_its_queue_seats_whoever_was_waiting(world, revived):
    people, channels = revived
    newcomer = world.person("newcomer")
    await newcomer.slash("start", channels["queue"], queue="two-players", pace="slow")
    assert sorted([people["bo"].id, newcomer.id]) in await seated(world)


async def test_its_game_on_the_servers_set_goes_on_and_that_set_is_still_the_default(world, revived):
    people, channels = revived
    world.channel, movers = channels["temple"], dict.fromkeys(people.values(), move_by_dm)
    await play_on(world, movers, until=lambda table: table.game.turn > 5)
    table = await finish(world)
    await people["gus"].slash("start")

    assert (table.status, table.cards.name) == (Status.FINISHED, "Small temple")
    assert (await world.table()).cards == table.cards


async def test_a_player_named_in_its_rematch_can_be_erased(world, revived):
    people, channels = revived
    world.channel = channels["queue"]
    await erase(fay := people["fay"])
    assert traces(world, fay) == []


def test_the_upgrade_takes_a_threads_name_out_of_an_offered_lobby(tmp_path):
    path = recorded.build_database(FIXTURE, tmp_path / "old.db")
    lobby = '{"id":1,"channel_name":"eve, fay · 9d286"}'
    document = json.dumps({"draft": {"cards": "a", "table": lobby}}, ensure_ascii=False)
    execute(path, f"INSERT INTO preferences VALUES ('player', 1, '{document}')")
    migrate(path)
    ((stored,),) = execute(path, "SELECT document FROM preferences WHERE id = 1")
    assert json.loads(json.loads(stored)["draft"]["table"]) == {"id": 1, "channel_name": ""}


async def test_the_buttons_of_its_screens_still_work(world, revived):
    """The file lists controls that b8bcc46 offered in this club and accepted, and if each changed it."""
    people, channels = revived
    people["manager"] = world.person("manager", manage_guild=True)
    listed = json.loads((recorded.FOLDER / f"{FIXTURE}-buttons.json").read_text(encoding="utf-8"))
    unknown = words_in(Language.ENGLISH)("refuse-unknown-button")

    for who, where, custom_id, values, changes in sorted(listed, key=lambda row: row[-1]):
        result = await people[who].tap_old(world.board(channels[where]), custom_id, values)

        # An earlier change may rightly get a later one refused, but each must still be understood.
        said = payloads.said(result)
        assert result.acknowledged, custom_id
        assert (unknown if changes else "⚠️") not in said, (custom_id, said)
