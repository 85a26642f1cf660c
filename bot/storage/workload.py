"""How much is going on, for `fadao status`."""

from typing import NamedTuple

from bot.storage.database import Database


class Backlog(NamedTuple):
    """A table whose messages lag. It is another backlog once any of it has been delivered."""

    table_id: int
    delivered: int
    channel_id: int | None


async def open_games(database: Database) -> int:
    return (await database.column("SELECT count(*) FROM tables WHERE is_open"))[0]


async def backlogs(database: Database) -> list[Backlog]:
    rows = await database.rows("SELECT id, delivered, channel_id FROM tables WHERE delivered < revision")
    return [Backlog(*row) for row in rows]
