"""What players and servers have chosen, and the little that we remember for them."""

import asyncio
from enum import StrEnum
from typing import Generic, TypeVar

from cachetools import LRUCache
from pydantic import ValidationError

from bot.storage.database import Database
from bot.tables.language import Language
from bot.tables.model import Frozen

TURNS_WITH_TIPS = 5


class Inbox(StrEnum):
    OPEN = "open"
    JUST_CLOSED = "just-closed"  # The player has yet to be told.
    CLOSED = "closed"


class PlayerPreferences(Frozen):
    chosen_language: Language | None = None
    discord_language: Language = Language.ENGLISH
    dms: bool = True
    tips: bool = True
    full_text: bool = False
    """Words in place of pictures, in private messages."""
    turns_played: int = 0
    """Counted only while it decides the tips."""
    inbox: Inbox = Inbox.OPEN
    dm_channel_id: int | None = None

    @property
    def language(self) -> Language:
        return self.chosen_language or self.discord_language

    @property
    def wants_tips(self) -> bool:
        return self.tips and self.turns_played < TURNS_WITH_TIPS

    @property
    def gets_dms(self) -> bool:
        return self.dms and self.inbox is Inbox.OPEN


class ServerPreferences(Frozen):
    pictures: bool = True
    language: Language | None = None
    """Of new games. With none, each takes its host's."""


P = TypeVar("P", bound=Frozen)


class PreferenceStore(Generic[P]):
    def __init__(self, database: Database, kind: str, defaults: P) -> None:
        self._database = database
        self._kind = kind
        self._defaults = defaults
        self._recent: LRUCache[int, P] = LRUCache(5000)
        self._changing = asyncio.Lock()

    async def get(self, owner: int | None) -> P:
        if owner is None:
            return self._defaults
        if (known := self._recent.get(owner)) is not None:
            return known
        query = "SELECT document FROM preferences WHERE kind = ? AND id = ?"
        rows = await self._database.rows(query, (self._kind, owner))
        try:
            stored = self._defaults.model_validate_json(rows[0][0]) if rows else self._defaults
        except ValidationError:
            stored = self._defaults
        # A change may have overtaken the read.
        return self._recent.setdefault(owner, stored)

    async def change(self, owner: int, **changes: object) -> P:
        async with self._changing:
            before = await self.get(owner)
            after = before.but(**changes)
            if after != before:
                await self._database.write(
                    "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)",
                    (self._kind, owner, after.model_dump_json()),
                )
                self._recent[owner] = after
            return after

    async def erase(self, owner: int) -> None:
        async with self._changing:
            await self._database.write(
                "DELETE FROM preferences WHERE kind = ? AND id = ?", (self._kind, owner)
            )
            self._recent.pop(owner, None)
