"""These models hold what players and servers have chosen, and the little that we remember for them."""

import asyncio
from collections.abc import Callable, Collection
from enum import StrEnum
from typing import Generic, TypeVar

from cachetools import LRUCache
from pydantic import Field, ValidationError

from bot.storage.database import Database
from bot.table.language import Language
from bot.table.model import Frozen, Options, Pace

TURNS_WITH_TIPS = 5


class Inbox(StrEnum):
    OPEN = "open"
    JUST_CLOSED = "just-closed"  # The player has yet to be told.
    CLOSED = "closed"


class OfferedLobby(Frozen):
    """This lobby could not open where it was asked for, so its host was offered a thread."""

    cards: str
    """This is the digest of the lobby's pinned card set."""
    table: str
    """This is the table as JSON. Its guests are left out, since erasing their data would not look here."""


class PlayerPreferences(Frozen):
    chosen_language: Language | None = None
    discord_language: Language = Language.ENGLISH
    dms: bool = True
    tips: bool = True
    full_text: bool = False
    """If this is set, private messages use words in place of pictures."""
    turns_played: int = 0
    """Turns are counted only until the tips have ended."""
    inbox: Inbox = Inbox.OPEN
    dm_channel_id: int | None = None
    invited_at: dict[int, float] = Field(default_factory=dict)
    """This holds when each server's invitations last notified them. It is cleared when they take a seat."""
    draft: OfferedLobby | None = None

    @property
    def language(self) -> Language:
        return self.chosen_language or self.discord_language

    @property
    def wants_tips(self) -> bool:
        return self.tips and self.turns_played < TURNS_WITH_TIPS

    @property
    def gets_dms(self) -> bool:
        return self.dms and self.inbox is Inbox.OPEN


class ThreadRule(StrEnum):
    """This rule says when `/fadao start` opens its table in a new thread."""

    OFFERED = "offered"  # A thread is made on request, and offered if the channel already has a game.
    ALWAYS = "always"
    NEVER = "never"


class RolePing(Frozen):
    at: float
    occasion: str


class ServerPreferences(Frozen):
    pictures: bool = True
    language: Language | None = None
    """New games use this language. If it is None, each takes its host's."""
    pace: Pace = Pace.LIVE
    cards: str | None = None
    """This names the default card set, as the `cards:` option would. `default_cards` finds the set."""
    seat_bonus: bool = True
    """Whether the games that the bot arranges have the seat bonus. A league takes it as it is drafted."""
    threads: ThreadRule = ThreadRule.OFFERED
    forum_id: int | None = None
    """If this is set, every new game becomes a post in that forum."""
    places: tuple[int, ...] = ()
    """Games may open in these channels and their threads. If none is listed, they may open anywhere."""
    barred: tuple[int, ...] = ()
    ping_role: int | None = None
    zone: str | None = None
    """The last game night used this time zone, so the next will probably use it too."""
    last_pings: dict[str, RolePing] = Field(default_factory=dict)

    def options(self, language: Language) -> Options:
        """Return the options of a new game. `language` is used if the server has chosen none."""
        return Options(language=self.language or language, pace=self.pace)

    def allows(self, where: Collection[int | None]) -> bool:
        return not self.places or any(place in (*self.places, self.forum_id) for place in where if place)

    def parent_for(self, channel_id: int) -> int:
        """Choose the parent for the thread of a table that was arranged in this channel or forum."""
        return self.forum_id or (channel_id if self.allows([channel_id]) else self.places[0])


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
        return await self.update(owner, lambda before: before.but(**changes))

    async def update(self, owner: int, change: Callable[[P], P]) -> P:
        async with self._changing:
            before = await self.get(owner)
            after = change(before)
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
