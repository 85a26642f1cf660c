"""These queries serve both tables and activities, whose rows have the same columns."""

from typing import Generic, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot.storage.database import Database

P = TypeVar("P")
"""A document's postings record which Discord messages show it."""


class DocumentStore(Generic[P]):
    def __init__(self, database: Database, name: Literal["tables", "activities"], postings: type[P]) -> None:
        self._database = database
        self._name = name
        self.postings_json = TypeAdapter(postings)
        self.damaged: set[str] = set()
        """These documents were found to be unreadable since the start. `fadao status` names them."""

    async def has(self, document_id: int) -> bool:
        return bool(await self._database.column(f"SELECT 1 FROM {self._name} WHERE id = ?", (document_id,)))

    async def delete(self, document_id: int) -> None:
        await self._database.write(f"DELETE FROM {self._name} WHERE id = ?", (document_id,))

    async def open_in_guild(self, guild_id: int) -> list[int]:
        query = f"SELECT id FROM {self._name} WHERE guild_id = ? AND is_open"
        return await self._database.column(query, (guild_id,))

    async def undelivered(self) -> list[int]:
        """List the documents whose work or messages lag behind, such as a table where an AI is to move."""
        return await self._database.column(f"SELECT id FROM {self._name} WHERE delivered < revision")

    async def postings(self, document_id: int) -> P:
        query = f"SELECT postings FROM {self._name} WHERE id = ?"
        rows = await self._database.rows(query, (document_id,))
        try:
            return self.postings_json.validate_json(rows[0][0] if rows else "{}")
        except ValidationError:
            return self.postings_json.validate_json("{}")  # Messages can always be posted anew.

    async def save_postings(self, document_id: int, postings: P, delivered: int = 0) -> None:
        """`delivered` is the revision that every message now shows, if there is one."""
        await self._database.write(
            f"UPDATE {self._name} SET postings = ?, delivered = max(delivered, ?) WHERE id = ?",
            (self.postings_json.dump_json(postings).decode(), delivered, document_id),
        )
