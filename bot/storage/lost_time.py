"""After a restore, players must be told that Discord still shows moves and messages that were lost.

A restore writes these rows and the next start delivers them. They are kept among the preferences, which
every format has, because a restore does not upgrade its backup.
"""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from bot.storage.files import DatabaseProblem, reading
from bot.table.language import Language
from bot.table.model import Frozen

OWED = "SELECT id, document FROM preferences WHERE kind = 'correction'"
SAVE = "INSERT OR REPLACE INTO preferences VALUES ('correction', ?, ?)"
# These find the public messages of games and the club. A DM is left alone, since it gets a new panel.
_MESSAGES = {
    "tables": """
        SELECT id, is_open, revision, json_extract(document, '$.options.language'),
            json_extract(postings, '$.board.channel_id'), json_extract(postings, '$.board.message_id')
        FROM tables WHERE json_valid(document) AND json_valid(postings)""",
    "activities": """
        SELECT activities.id, is_open, revision, json_extract(document, '$.language'),
            json_extract(value, '$.channel_id'), json_extract(value, '$.message_id')
        FROM activities LEFT JOIN json_each(CASE WHEN json_valid(postings) THEN postings ELSE '{}' END)
        WHERE json_valid(document)""",
}


class Correction(Frozen):
    """A correction lists the notice and the edits that one channel is owed."""

    language: Language
    mark: str
    """This tells one restore's notice from that of another."""
    needs_notice: bool = False
    lost_messages: tuple[int, ...] = ()


class _Shown(NamedTuple):
    subject: tuple[str, int]
    is_open: bool
    revision: int
    language: str | None
    channel_id: int | None
    message_id: int | None


def plan_corrections(restored: sqlite3.Connection, replaced: Path) -> None:
    """Compare a backup with the database that it replaces, and store what each channel must be told.

    If that database cannot be read, nobody knows what was posted. Then every channel in which something
    was going on gets the notice, and no message is edited.
    """
    then, since = list(_shown(restored)), list[_Shown]()
    owed = parsed(restored.execute(OWED).fetchall())
    with suppress(DatabaseProblem), reading(replaced) as connection:
        since = list(_shown(connection))
        owed |= parsed(connection.execute(OWED).fetchall())
    mark = secrets.token_hex(4)

    def correction_for(shown: _Shown) -> Correction:
        new = Correction(language=Language.of_locale(shown.language), mark=mark)
        return owed.get(shown.channel_id or 0, new)

    unchanged = {(each.subject, each.revision) for each in since}
    reopened = {each.subject for each in then if each.is_open}
    known = {each.message_id for each in then}
    for each in then:
        if each.channel_id and each.is_open and (each.subject, each.revision) not in unchanged:
            owed[each.channel_id] = correction_for(each).but(needs_notice=True)
    for each in since:
        # A game that both began and ended in the lost time did happen, and nothing will contradict it.
        if each.channel_id and each.message_id and (each.is_open or each.subject in reopened):
            correction = correction_for(each)
            owed[each.channel_id] = correction.but(lost_messages=(*correction.lost_messages, each.message_id))
    for channel_id, correction in owed.items():
        lost = tuple(each for each in dict.fromkeys(correction.lost_messages) if each not in known)
        if lost or correction.needs_notice:
            restored.execute(SAVE, (channel_id, correction.but(lost_messages=lost).model_dump_json()))


def _shown(connection: sqlite3.Connection) -> Iterator[_Shown]:
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    for table in _MESSAGES.keys() & tables:  # The first release's database has no club.
        for subject_id, *rest in connection.execute(_MESSAGES[table]):
            yield _Shown((table, subject_id), *rest)


def parsed(rows: list[sqlite3.Row]) -> dict[int, Correction]:
    corrections = {}
    for channel_id, document in rows:
        with suppress(ValidationError):
            corrections[channel_id] = Correction.model_validate_json(document)
    return corrections
