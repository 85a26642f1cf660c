"""This stores tables. A move rewrites one row, which holds the action and the new snapshot together."""

import logging
import sqlite3
from collections.abc import Sequence
from typing import ClassVar

from cachetools import LRUCache

from bot.documents.store import DocumentStore
from bot.storage.database import Database, Transaction
from bot.storage.postings import Postings
from bot.storage.upgrade import read_table
from bot.table import timeouts
from bot.table.model import Mode, Table
from bot.table.refusal import Refusal
from engine.cards import CardSet, Pool, card_set_from_json, cards_from_json

log = logging.getLogger(__name__)

MOST_TABLES_PER_USER = 10

_UPDATE = """
    UPDATE tables SET guild_id = ?, channel_id = ?, is_open = ?, deadline = ?, revision = ?, document = ?
    WHERE id = ?"""
# SQLite rewrites the index of each column that is named, even if its value stays.
_UPDATE_IN_PLACE = "UPDATE tables SET deadline = ?, revision = ?, document = ? WHERE id = ?"
# A closed table's messages are left alone: redrawing one that was deleted would post an old result anew.
_KEEP_DELIVERED = "UPDATE tables SET delivered = revision WHERE id = ? AND delivered = ?"
_CHANGE_CARDS = "UPDATE tables SET card_set = ? WHERE id = ?"
_PIN = "INSERT OR IGNORE INTO card_sets VALUES (?, ?)"
_INSERT = """
    INSERT INTO tables (guild_id, channel_id, is_open, deadline, revision, document, id, card_set)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
_LOBBIES = """
    SELECT id, channel_id FROM tables WHERE guild_id = ? AND is_open
        AND CASE WHEN json_valid(document) THEN json_extract(document, '$.status') END = 'lobby'"""
_SUSPENDED = """
    SELECT id FROM tables WHERE guild_id = ? AND is_open AND channel_id IS NULL
        AND CASE WHEN json_valid(document) THEN
            json_extract(document, '$.clock.suspension') IS NOT NULL END"""
# A slow game's board is not worth an edit for a few minutes.
_SHOWING_EARLY_TIMES = """
    SELECT id FROM tables WHERE is_open AND CASE WHEN json_valid(document) THEN
        ? - json_extract(document, '$.clock.wall_offset')
        > CASE json_extract(document, '$.options.pace') WHEN 'slow' THEN 900 ELSE 15 END END"""
_TABLES_PLAYED = """
    SELECT count(*) FROM table_users JOIN tables ON tables.id = table_id,
        json_each(CASE WHEN json_valid(document) THEN document ELSE '{}' END, '$.seats')
    WHERE user_id = ?1 AND seated = 1
        AND json_extract(value, '$.user') = ?1 AND json_extract(value, '$.ai') IS NULL
        AND CASE WHEN json_valid(document) THEN json_extract(document, '$.mode.competition') END IS NULL"""
# A game in a private panel does not count, because nobody else sees it dealt.
_DRAWS_DEALT = """
    SELECT count(*) FROM table_users JOIN tables ON id = table_id WHERE user_id = ? AND guild_id IS ?
        AND CASE WHEN json_valid(document) THEN
            json_type(document, '$.options.draw') = 'object' AND json_type(document, '$.play') = 'object'
            AND json_extract(document, '$.place.kind') != 'panel' END"""


class TableHooks:
    """A feature adds to the storing of tables through these hooks, which run in the table's transaction."""

    modes: ClassVar[tuple[type[Mode], ...]] = ()

    @staticmethod
    async def record_opening(transaction: Transaction, table: Table) -> None:
        """Record a new table of any mode. An exception keeps the table from opening."""

    @staticmethod
    async def record_finish(transaction: Transaction, table: Table) -> None:
        """Record a game of any mode that has just finished."""

    @staticmethod
    async def record_closing(transaction: Transaction, table: Table) -> Table:
        """Record a table that is closing for any reason. Return it with what its ending should tell."""
        return table


class TableStore(DocumentStore[Postings]):
    def __init__(self, database: Database, features: Sequence[type[TableHooks]]) -> None:
        super().__init__(database, "tables", Postings)
        self._features = features
        self.modes = [mode for feature in features for mode in feature.modes]
        self._card_sets: LRUCache[str, CardSet] = LRUCache(32)

    async def load(self, table_id: int) -> Table:
        """A document that cannot be read is kept as it is, and its channel is freed."""
        # It is read as a blob, so that bytes which are not even UTF-8 count as damage like any other.
        query = "SELECT card_set, CAST(document AS BLOB) FROM tables WHERE id = ?"
        for digest, document in await self._database.rows(query, (table_id,)):
            try:
                return read_table(document, await self.card_set(digest), self.modes)
            except ValueError as error:
                # The error's text could quote a hand.
                log.warning("Game %x is damaged and is set aside (%s)", table_id, type(error).__name__)
                self.damaged.add(f"game {table_id:x}")
                await self._set_aside(table_id)
                raise Refusal("refuse-damaged-game") from None
        raise Refusal("refuse-unknown-game")

    async def insert(self, table: Table) -> None:
        cards = table.cards
        async with self._database.transaction() as transaction:
            await transaction.execute(_PIN, (cards.digest, cards.json))
            try:
                await transaction.execute(_INSERT, (*_columns(table), cards.digest))
            except sqlite3.IntegrityError:
                raise Refusal("refuse-channel-taken") from None
            for feature in self._features:
                await feature.record_opening(transaction, table)
            await _index_users(transaction, table, newly_seated=set(table.players))

    async def update(self, before: Table, after: Table) -> Table:
        """Return the table as it was stored."""
        alike = (before.seats, before.status, before.named) == (after.seats, after.status, after.named)
        same_cards = before.cards.digest == after.cards.digest
        same_place = (before.guild_id, before.channel_id) == (after.guild_id, after.channel_id)
        if alike and same_cards and same_place and before.is_open:
            await self._database.write(_UPDATE_IN_PLACE, _contents(after))
            return after
        async with self._database.transaction() as transaction:
            if before.is_open and not after.is_open:
                for feature in self._features:
                    after = await feature.record_closing(transaction, after)
            await transaction.execute(_UPDATE, _columns(after))
            if not same_cards:
                await transaction.execute(_PIN, (after.cards.digest, after.cards.json))
                await transaction.execute(_CHANGE_CARDS, (after.cards.digest, after.id))
            await _index_users(transaction, after, newly_seated=set(after.players) - set(before.players))
            if not before.is_open:
                await transaction.execute(_KEEP_DELIVERED, (after.id, before.revision))
            elif after.outcome is not None:
                for feature in self._features:
                    await feature.record_finish(transaction, after)
        return after

    async def open_in_channel(self, channel_id: int) -> int | None:
        query = "SELECT id FROM tables WHERE channel_id = ? AND is_open"
        return next(iter(await self._database.column(query, (channel_id,))), None)

    async def busy_channels(self) -> set[int]:
        return set(await self._database.column("SELECT channel_id FROM tables WHERE is_open"))

    async def suspended_in(self, guild_id: int) -> list[int]:
        return await self._database.column(_SUSPENDED, (guild_id,))

    async def lobbies_in_guild(self, guild_id: int) -> list[tuple[int, int]]:
        """List the server's lobbies as pairs of a table's id and its channel's id."""
        return [(each, channel) for each, channel in await self._database.rows(_LOBBIES, (guild_id,))]

    async def open_for_user(self, user: int) -> list[int]:
        query = "SELECT table_id FROM table_users WHERE user_id = ? AND seated = 1"
        return await self._database.column(query, (user,))

    async def open_naming(self, user: int) -> list[int]:
        """Find the open tables that know the user and have not seated them, as one does that invites them."""
        query = """
            SELECT id FROM table_users JOIN tables ON id = table_id
            WHERE user_id = ? AND seated = 0 AND is_open"""
        return await self._database.column(query, (user,))

    async def has_played(self, user: int) -> bool:
        """Tell whether a game of theirs was dealt and is over, be it only the tutorial."""
        query = """
            SELECT 1 FROM table_users JOIN tables ON id = table_id WHERE user_id = ? AND NOT is_open
                AND CASE WHEN json_valid(document) THEN json_type(document, '$.play') END = 'object'
            LIMIT 1"""
        return bool(await self._database.column(query, (user,)))

    async def draws_dealt(self, guild_id: int | None, user: int) -> int:
        """Count the games drawn from a pool that have been dealt with this person, there or in their DM."""
        return int((await self._database.column(_DRAWS_DEALT, (user, guild_id)))[0])

    async def has_room(self, user: int) -> bool:
        return (await self._database.column(_TABLES_PLAYED, (user,)))[0] < MOST_TABLES_PER_USER

    async def due(self, now: float, most: int) -> list[int]:
        query = "SELECT id FROM tables WHERE is_open AND deadline <= ? ORDER BY deadline LIMIT ?"
        return await self._database.column(query, (now, most))

    async def showing_early_times(self, wall_offset: float) -> list[int]:
        return await self._database.column(_SHOWING_EARLY_TIMES, (wall_offset,))

    async def reschedule(self, table: Table) -> None:
        """Correct the deadline of a table that was listed as due and is not, as happens after a restore."""
        query = "UPDATE tables SET deadline = ? WHERE id = ? AND revision = ?"
        await self._database.write(query, (timeouts.deadline(table), table.id, table.revision))

    async def pin(self, cards: CardSet | Pool) -> None:
        """Keep a set or a pool for tables that are yet to open."""
        await self._database.write(_PIN, (cards.digest, cards.json))

    async def pinned(self, digest: str) -> CardSet | Pool:
        return cards_from_json(await self._pinned_json(digest))

    async def card_set(self, digest: str) -> CardSet:
        if (cards := self._card_sets.get(digest)) is None:
            cards = self._card_sets[digest] = card_set_from_json(await self._pinned_json(digest))
        return cards

    async def _pinned_json(self, digest: str) -> str:
        found = await self._database.column("SELECT json FROM card_sets WHERE digest = ?", (digest,))
        return str(found[0]) if found else ""

    async def _set_aside(self, table_id: int) -> None:
        async with self._database.transaction() as transaction:
            await transaction.execute(
                "UPDATE tables SET is_open = 0, delivered = revision WHERE id = ?", (table_id,)
            )
            await transaction.execute("UPDATE table_users SET seated = 0 WHERE table_id = ?", (table_id,))


def _columns(table: Table) -> tuple[object, ...]:
    return table.guild_id, table.channel_id, table.is_open, *_contents(table)


def _contents(table: Table) -> tuple[object, ...]:
    return timeouts.deadline(table), table.revision, table.model_dump_json(), table.id


async def _index_users(transaction: Transaction, table: Table, newly_seated: set[int]) -> None:
    seated = {seat.user for seat in table.seats if seat.user is not None}
    await transaction.execute("UPDATE table_users SET seated = 0 WHERE table_id = ?", (table.id,))
    await transaction.executemany(
        "INSERT OR REPLACE INTO table_users VALUES (?, ?, ?)",
        [(user, table.id, table.is_open and user in seated) for user in table.named],
    )
    # Count within this transaction, so that seats taken at the same moment are counted too.
    for user in newly_seated:
        ((count,),) = await transaction.execute_fetchall(_TABLES_PLAYED, (user,))
        if count > MOST_TABLES_PER_USER:
            raise Refusal("refuse-too-many-tables", most=MOST_TABLES_PER_USER)
