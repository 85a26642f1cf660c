"""These queries tell `fadao status` and `fadao doctor` how much is going on, and what is still owed."""

from typing import NamedTuple

from bot.storage.database import Database

GAME = "game"

# An activity whose work keeps failing commits nothing, so it shows only in being overdue.
BACKLOGS = f"""
    SELECT '{GAME}', id, delivered, channel_id FROM tables WHERE delivered < revision
    UNION ALL
    SELECT kind, id, delivered, CASE WHEN json_valid(document) THEN json_extract(document, '$.channel_id') END
    FROM activities WHERE delivered < revision OR (is_open AND due <= ?)"""


class Backlog(NamedTuple):
    """The messages of this game or activity lag. Once any is delivered, it counts as a new backlog."""

    kind: str
    id: int
    delivered: int
    channel_id: int | None


async def open_games(database: Database) -> int:
    return (await database.column("SELECT count(*) FROM tables WHERE is_open"))[0]


async def open_activities(database: Database) -> dict[str, int]:
    """Count the open activities of each kind."""
    rows = await database.rows("SELECT kind, count(*) FROM activities WHERE is_open GROUP BY kind")
    return {row[0]: row[1] for row in rows}


async def backlogs(database: Database, now: float) -> list[Backlog]:
    return [Backlog(*row) for row in await database.rows(BACKLOGS, (now,))]
