"""A handler gets a `Context`, through which it changes tables. Its `reply` answers the user."""

import asyncio
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

import discord

from bot.core import Core
from bot.documents.tables import Change
from bot.interactions.caller import Caller
from bot.interactions.responder import Responder
from bot.table.model import Person, Table
from bot.table.seats import renamed

P = ParamSpec("P")
TableChange = Callable[Concatenate[Table, Person, P], Table]
"""This is one of the pure functions in `bot/table/` by which a person changes a table."""


class Context(Caller):
    def __init__(self, core: Core, interaction: discord.Interaction) -> None:
        super().__init__(core, interaction)
        self.reply = Responder(self)
        self.data: dict[str, Any] = dict(interaction.data or {})
        self.before_change: Table | None = None
        """This is the table as it was before the last change that this interaction committed."""

    @property
    def values(self) -> list[str]:
        """Return what was chosen in a menu."""
        return [str(value) for value in self.data.get("values", ())]

    @property
    def chose_in_menu(self) -> bool:
        return self.data.get("component_type") == discord.ComponentType.select.value

    def beginning_lock(self) -> asyncio.Lock:
        """Hold this while resuming or else opening a private game, so that a doubled tap opens only one."""
        return self.core.beginning_locks.setdefault(self.person.id, asyncio.Lock())

    async def act(self, table_id: int, change: TableChange[P], /, *args: P.args, **kwargs: P.kwargs) -> Table:
        """Commit `change(table, person, ...)`, with the powers that the person has at that table."""
        return await self.change(
            table_id, lambda table: change(table, self.person_at(table), *args, **kwargs)
        )

    async def move(self, table_id: int, change: Change) -> Table:
        """Commit the change and show it."""
        table = await self.change(table_id, change)
        await self.reply.show(table)
        return table

    async def change(self, table_id: int, change: Change) -> Table:
        def change_and_rename(table: Table) -> Table:
            changed = change(table)
            # Elsewhere than in its server, Discord does not say what the person is called there.
            at_home = table.is_open and table.guild_id == self.interaction.guild_id
            return renamed(changed, self.person) if at_home and changed is not table else changed

        before = await self.load(table_id)
        self.table = await self.core.tables.change(table_id, change_and_rename)
        self.before_change = before
        self.note_played(self.table)
        return self.table

    async def open(self, table: Table) -> Table:
        await self.sit_down()
        self.table = await self.core.tables.open(table)
        self.note_played(table)
        return self.table
