"""A database of every format opens whole and plays on, with the buttons that it had posted."""

import json

import pytest

import engine
from bot.app import ACTIVITY_KINDS, FEATURES
from bot.documents.activity_store import ActivityStore
from bot.documents.table_store import TableStore
from bot.storage.backup import restore
from bot.storage.database import Database
from bot.storage.files import migrations
from bot.storage.migrate import migrate
from bot.table.model import Status
from bot.table.moves import whole_log
from bot.ui.screens.controls import Tap
from tests.support import payloads, recorded
from tests.support.playing import move_by_dm, move_in_panel, play_on
from tests.support.sql import execute

VERSIONS = range(1, len(migrations()) + 1)
every_format = pytest.mark.parametrize("version", [v for v in VERSIONS if recorded.files_of(v)[0].exists()])


def test_every_format_has_its_fixture():
    missing = [file.name for version in VERSIONS for file in recorded.files_of(version) if not file.exists()]
    assert not missing, "run scripts/write_database_fixture.py"


def assert_holds(new, old):
    """Fields may be added, but none lost or changed."""
    if isinstance(old, dict):
        for key in old:
            assert_holds(new["variant_state" if key == "altar" else key], old[key])
    elif isinstance(old, list):
        for new_item, old_item in zip(new, old, strict=True):
            assert_holds(new_item, old_item)
    else:
        assert new == old


def flat(document):
    """Lay a table's document out as format 1 did, so that it can be compared with one of that format."""
    if document.get("format") != 2:
        return document
    for group in ("place", "board", "lobby", "clock", "requests", "history"):
        document = document | document[group]
    *earlier, last = document["calls"] or [None]
    renamed = {"board_number": document["number"], "lobby_news": document["news"]}
    mode, kind = document["mode"], document["kind"]
    name = {"printed": "channel"}.get(mode["name"], mode["name"])
    if kind == "dm":
        name = {"channel": "direct", "siege": "direct-siege"}[name]
    state = {"lesson": 0, "tries": 0, "day": None, "streak": 0, "shared_in": []} | mode
    state |= {"mode": name, "chapter": mode.get("chapter_id", "")}
    state["options"] = document["options"] | {"difficulty": mode.get("difficulty")}
    state["fixture"] = mode["competition"] and mode | {
        "league": mode["competition"],
        "late": document["late"],
    }
    return document | state | renamed | {"format": 1, "call": last, "earlier_calls": earlier}


def with_tuples(table):
    """Write the table that was read as with saved games of format 1, whose fields had no names."""

    def saved(game):
        players = [(p.hand, p.deck, p.discard, p.trophies) for p in game.players]
        boons = [
            getattr(game.boons, name) for name in ("discount", "deliver", "weaken", "reach", "transmute")
        ]
        question = game.question and game.question[:6]  # Its later fields did not exist then.
        unnamed = {"players": players, "boons": boons, "agenda": game.agenda, "question": question}
        return engine.save(game).model_dump(mode="json") | unnamed | {"format": 1}

    document, play = table.model_dump(mode="json"), table.play
    undo = [{"game": saved(each.game), "log_length": each.log_length} for each in play.undo]
    document["play"] |= {"game": saved(play.game), "actions": play.actions, "undo": undo}
    if table.outcome is not None:
        document["outcome"]["summary"] = table.outcome.summary
    return json.loads(json.dumps(document | {"log": table.log}))


@every_format
def test_an_upgraded_database_has_the_schema_of_a_new_one(tmp_path, version):
    old, new = recorded.build_database(version, tmp_path / "old.db"), tmp_path / "new.db"
    migrate(old)
    migrate(new)
    query = "SELECT m.name, c.* FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c ORDER BY 1, 2"
    assert execute(old, query) == execute(new, query)


@every_format
def test_an_upgrade_loses_no_row(tmp_path, version):
    path = recorded.build_database(version, tmp_path / "old.db")
    names = [name for (name,) in execute(path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    before = {name: execute(path, f"SELECT count(*) FROM {name}") for name in names}
    migrate(path)
    assert {name: execute(path, f"SELECT count(*) FROM {name}") for name in names} == before


@every_format
async def test_it_opens_whole(world, tmp_path, version):
    stored = execute(
        recorded.build_database(version, tmp_path / "as-saved.db"), "SELECT id, document FROM tables"
    )
    people, channels = await recorded.revive(world, version)

    for table_id, document in stored:
        table = await world.core.tables.get(table_id)
        old = json.loads(document)
        by_position = old["play"] is not None and old["play"]["game"]["format"] == 1
        assert_holds(flat(with_tuples(table) if by_position else table.model_dump(mode="json")), flat(old))
    tables = {name: await world.table(channel) for name, channel in channels.items()}
    assert all(table.status == name for name, table in tables.items())
    assert len(whole_log(tables["finished"])) > len(tables["finished"].log), "the game no longer replays"
    preferences = await world.core.players.get(people["host"].id)
    assert (preferences.language, preferences.tips) == ("zh-TW", False)
    assert not (await world.core.servers.get(world.guild.id)).pictures


@pytest.mark.parametrize("version", VERSIONS[4:])
async def test_its_club_and_its_other_modes_open_whole(world, tmp_path, version):
    path = recorded.build_database(f"club-{version:03}", tmp_path / "club.db")
    saved = {name: execute(path, f"SELECT id, document FROM {name}") for name in ("tables", "activities")}
    database = await Database.open(path)
    try:
        activities = ActivityStore(database, ACTIVITY_KINDS.values())
        for store, rows in (
            (TableStore(database, FEATURES), saved["tables"]),
            (activities, saved["activities"]),
        ):
            assert len(rows) == 3
            for row_id, document in rows:
                loaded = (await store.load(row_id)).model_dump(mode="json")
                assert_holds(flat(loaded), flat(json.loads(document)))
    finally:
        await database.close()


@every_format
async def test_its_lobby_and_its_rematch_button_work(world, version):
    people, channels = await recorded.revive(world, version)
    lobby, result = world.board(channels["lobby"]), world.board(channels["finished"])
    (_, start), *_ = payloads.controls(lobby, Tap.START)

    await people["first"].tap(lobby, Tap.JOIN)
    await people["host"].tap_old(lobby, start["custom_id"])
    await people["second"].tap(result, Tap.REMATCH)

    begun = await world.table(channels["lobby"])
    assert (begun.status, set(begun.players)) == (Status.PLAYING, {people["first"].id, people["host"].id})
    rematch = await world.table(channels["finished"])
    assert rematch.is_open
    if version > 1:  # No release shipped the cards of format 1.
        assert (rematch.standard, rematch.cards) == (True, engine.standard_set())


async def in_mid_turn(world, version):
    people, channels = await recorded.revive(world, version)
    world.channel = channels["playing"]
    table = await world.table()
    assert table.game.question
    return people, table, next(p for p in people.values() if p.id == table.active_seat.player)


@pytest.mark.parametrize("version", [2, 5])
async def test_a_backup_that_a_release_made_is_restored_over_the_upgraded_file(world, tmp_path, version):
    _, before, active = await in_mid_turn(world, version)
    await move_by_dm(active)
    last_board = world.board().id
    await world.core.close()

    restore(recorded.build_database(version, tmp_path / "backup.db"), world.database)
    await world.restart()

    restored = await world.table()
    assert (restored.play, restored.standard) == (before.play, True)
    assert restored.step > before.step + 1, "a button from the lost time could make a move"
    assert world.board().id > last_board
    await move_by_dm(active)
    assert len((await world.table()).play.actions) == len(before.play.actions) + 1


@every_format
async def test_its_undo_button_takes_the_move_back(world, version):
    _, before, active = await in_mid_turn(world, version)

    await active.tap(active.dms[-1], Tap.UNDO)

    assert (await world.table()).game == before.play.undo[-1].game


@every_format
async def test_its_open_question_is_answered_and_the_game_goes_on(world, version):
    people, before, active = await in_mid_turn(world, version)

    await move_in_panel(active, active.dms[-1])

    assert len((await world.table()).play.actions) == len(before.play.actions) + 1
    table, _ = await play_on(world, dict.fromkeys(people.values(), move_by_dm))
    assert table.status is Status.FINISHED
