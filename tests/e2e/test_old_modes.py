"""A running game of each mode that release b8bcc46 stored plays on from its old buttons, and is recorded.

That release wrote the fixture, and its JSON lists the controls of each player's panel. The tutorial and the
league have fixtures of their own, which the tests of the tutorial and `test_old_club.py` play.
"""

import json

import pytest

from bot.table.model import Status
from bot.ui.screens.controls import Control, Tap
from tests.e2e.test_old_databases import assert_holds, flat
from tests.support import recorded
from tests.support.campaign import winning_line
from tests.support.finishing import answer, finish
from tests.support.playing import move_in_panel
from tests.support.sql import execute

FIXTURE = "modes-005"
MOST_TAPS = 400
RECORDS = {
    "daily": "SELECT table_id FROM daily_tries WHERE turns IS NOT NULL",
    "direct": "SELECT table_id FROM finished_games",
    "direct-siege": "SELECT table_id FROM sieges WHERE difficulty = 2",
    "siege": "SELECT table_id FROM sieges WHERE difficulty = 4",
}


async def game_of(world, person):
    (table,) = await world.core.tables.of_user(person.id)
    return table


async def tap_to_the_end(world, table_id, people, panel):
    """Each move is a tap on the player's DM, or on `panel` in a game that sends no DM."""
    for _ in range(MOST_TAPS):
        table = await world.core.tables.get(table_id)
        if table.status is not Status.PLAYING:
            break
        person = next(each for each in people if each.id == table.active_seat.player)
        await move_in_panel(person, person.dms[-1] if person.dms else panel)
    return table


async def test_every_game_opens_whole(world, tmp_path):
    saved = execute(
        recorded.build_database(FIXTURE, tmp_path / "saved.db"), "SELECT id, document FROM tables"
    )
    await recorded.revive(world, FIXTURE)

    assert len(saved) == 5
    for table_id, document in saved:
        table = await world.core.tables.get(table_id)
        assert_holds(flat(table.model_dump(mode="json")), json.loads(document))


@pytest.mark.parametrize("name", [*RECORDS, "campaign"])
async def test_a_game_goes_from_an_old_button_to_its_end(world, name):
    people, channels = await recorded.revive(world, FIXTURE)
    person, before = people[name], await game_of(world, people[name])
    controls = json.loads(recorded.files_of(FIXTURE)[1].read_text(encoding="utf-8"))["panels"][name]
    move = next(each for each in controls if Control.parse(each).tap in (Tap.PAY, Tap.ANSWER))
    picked = ["0"] if Control.parse(move).tap is Tap.ANSWER else None

    panel = person.dms[-1] if person.dms else answer(await person.slash("hand", channels["hall"]))
    await person.tap_old(panel, move, picked)

    assert len((await game_of(world, person)).play.actions) > len(before.play.actions)
    assert (await tap_to_the_end(world, before.id, people.values(), panel)).status is Status.FINISHED
    recorded_in = {mode: await world.core.database.column(query) for mode, query in RECORDS.items()}
    assert recorded_in == {mode: [before.id] if mode == name else [] for mode in RECORDS}


async def test_an_old_try_at_a_chapter_earns_its_stars(world):
    people, _ = await recorded.revive(world, FIXTURE)
    table = await game_of(world, people["campaign"])
    line = iter(winning_line(table.mode.chapter_id, 1))

    await finish(world, table, lambda _: next(line))

    assert await world.core.database.column("SELECT DISTINCT chapter FROM campaign_stars") == [
        table.mode.chapter_id
    ]
