"""This store holds the card sets and pools that a server has uploaded."""

from typing import NamedTuple

from bot.storage.database import Store
from bot.table.refusal import Refusal
from engine.cards import CardSet, Pool, cards_from_json

MOST_SETS_PER_SERVER = 10

_DELETE = "DELETE FROM server_card_sets WHERE guild_id = ? AND digest = ?"


class ListedSet(NamedTuple):
    name: str
    digest: str


class ServerSetStore(Store):
    async def listed(self, guild_id: int | None) -> list[ListedSet]:
        query = "SELECT name, digest FROM server_card_sets WHERE guild_id = ? ORDER BY name"
        return [ListedSet(*row) for row in await self._database.rows(query, (guild_id,))]

    async def pinned(self, guild_id: int) -> dict[str, str]:
        """Map each set's name to its JSON."""
        query = "SELECT name, json FROM server_card_sets WHERE guild_id = ?"
        return {row[0]: row[1] for row in await self._database.rows(query, (guild_id,))}

    async def load(self, guild_id: int | None, digest: str) -> CardSet | Pool:
        query = "SELECT json FROM server_card_sets WHERE guild_id = ? AND digest = ?"
        for (pinned,) in await self._database.rows(query, (guild_id, digest)):
            return cards_from_json(pinned)
        raise Refusal("refuse-set-gone")

    async def add(self, guild_id: int, cards: CardSet | Pool, replacing: ListedSet | None) -> None:
        async with self._database.transaction() as transaction:
            if replacing is not None:
                await transaction.execute(_DELETE, (guild_id, replacing.digest))
            await transaction.execute(
                "INSERT OR REPLACE INTO server_card_sets VALUES (?, ?, ?, ?)",
                (guild_id, cards.digest, cards.name, cards.json),
            )
            ((count,),) = await transaction.execute_fetchall(
                "SELECT count(*) FROM server_card_sets WHERE guild_id = ?", (guild_id,)
            )
            if count > MOST_SETS_PER_SERVER:
                raise Refusal("refuse-too-many-sets", most=MOST_SETS_PER_SERVER)

    async def remove(self, guild_id: int, digest: str) -> None:
        await self._database.write(_DELETE, (guild_id, digest))
