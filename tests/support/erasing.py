"""Erase someone by the buttons, and search for what is left of them."""

import sqlite3
from contextlib import closing

from bot.ui.screens.controls import Tap
from tests.support import simulator
from tests.support.finishing import answer


async def erase(person):
    settings = answer(await person.slash("settings"))
    await person.tap(settings, Tap.ASK_TO_ERASE)
    await person.tap(settings, Tap.ERASE)
    assert "Your data is erased" in settings.content


def traces(world, person):
    """Search every row, and every byte of the file and its log: as text, and as SQLite stores an integer."""
    numbers = (person.id, simulator.dm_channel_id(world.env, person.id))
    marks = [person.member.user.name.encode()]
    marks += [mark for n in numbers for mark in (str(n).encode(), f"{n:x}".encode(), n.to_bytes(8))]
    with closing(sqlite3.connect(world.database)) as connection:
        places = {"rows": "\n".join(connection.iterdump()).encode()}
    for suffix in ("", "-wal", "-shm"):
        places[f"file{suffix}"] = world.database.with_name(world.database.name + suffix).read_bytes()
    return [(place, mark) for place, data in places.items() for mark in marks if mark in data]
