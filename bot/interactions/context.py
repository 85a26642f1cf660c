"""One interaction, from its arrival to its answer."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec

import discord

from bot.app import App
from bot.delivery.messages import custom_ids
from bot.delivery.reply import Reply
from bot.documents.tables import Change
from bot.interactions.caller import Caller
from bot.interactions.obstacles import why_messages_are_missing
from bot.storage.database import StorageError
from bot.storage.preferences import Inbox
from bot.table.model import Person, Table
from bot.table.refusal import Refusal
from bot.table.seats import renamed
from bot.ui.screens.controls import Control
from bot.ui.screens.next_steps import notice_screen, onward
from bot.ui.screens.private import Reader, as_panel
from bot.ui.screens.screen import Screen
from bot.ui.text import Language
from bot.ui.text.illegal import explain
from engine import IllegalAction

log = logging.getLogger(__name__)

P = ParamSpec("P")
Deed = Callable[Concatenate[Table, Person, P], Table]
"""What a person does to a table: one of the pure functions in `bot/table/`."""


class Visit(Caller):
    def __init__(self, app: App, interaction: discord.Interaction) -> None:
        super().__init__(app, interaction)
        self.reply = Reply(interaction, app.messages, app.background)
        self.data: dict[str, Any] = dict(interaction.data or {})
        self._changed = False

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        return [str(value) for value in self.data.get("values", ())]

    @property
    def chose_in_menu(self) -> bool:
        return self.data.get("component_type") == discord.ComponentType.select.value

    @property
    def tapped_in_public(self) -> bool:
        return self.interaction.message is not None and not self.reply.tapped_in_private

    async def act(self, table_id: int, deed: Deed[P], /, *args: P.args, **kwargs: P.kwargs) -> Table:
        """Commit `deed(table, person, ...)`, with the powers that the person has at that table."""
        return await self.change(table_id, lambda table: deed(table, self.person_at(table), *args, **kwargs))

    async def move(self, table_id: int, change: Change) -> Table:
        """Commit the change and show it."""
        table = await self.change(table_id, change)
        await self.show(table)
        return table

    async def change(self, table_id: int, change: Change) -> Table:
        def change_and_rename(table: Table) -> Table:
            changed = change(table)
            # Elsewhere than in its server, Discord does not say what the person is called there.
            at_home = table.is_open and table.guild_id == self.interaction.guild_id
            return renamed(changed, self.person) if at_home and changed is not table else changed

        before = await self.load(table_id)
        self.table = await self.app.tables.change(table_id, change_and_rename)
        self._changed = True
        self._note_played(self.table)
        if not self.table.is_open:
            self.app.panels.ended_by[table_id] = self.person.id
        if self.interaction.guild_id is None:
            self.app.background.spawn(self._check_membership(before))
        return self.table

    async def open(self, table: Table) -> Table:
        await self.sit_down()
        self.table = await self.app.tables.open(table)
        self._note_played(table)
        return self.table

    def charge(self, cost: int) -> None:
        """Count costly work against the user's flood limit, beyond the one that every interaction costs."""
        if not self.app.flood_gate.admit(self.person.id, cost):
            raise Refusal("refuse-flood")

    async def remember(self, **changes: object) -> None:
        locale = Language.of_locale(self.interaction.locale)
        self.player = await self.app.players.change(self.person.id, discord_language=locale, **changes)

    async def sit_down(self) -> None:
        """A closed inbox is tried again once for each new seat."""
        await self.remember(inbox=Inbox.OPEN, invited_at={})

    async def reader(self, table: Table) -> Reader:
        reader = await self.app.panels.reader(table.guild_id, self.person.id)
        return reader._replace(
            words=self.words,
            beneath_board=self.reply.is_beneath_board(table.channel_id),
            channel_id=self.interaction.guild_id and self.interaction.channel_id,
        )

    async def say(self, text: str) -> None:
        await self.reply.whisper(notice_screen(self.words, text, self.table, self.person.id))

    async def as_preferred(self, screen: Screen) -> Screen:
        """A private screen that belongs to no table, with its picture only where that is wanted."""
        reader = await self.app.panels.reader(self.interaction.guild_id, self.person.id)
        return reader.adapted(screen)

    async def go_to(self, screen: Screen) -> None:
        """Over a private message that only led here; beneath a game's, which goes on being drawn."""
        message = self.interaction.message
        controls = [Control.parse(custom_id) for custom_id in custom_ids(message)] if message else []
        leads_here = self.reply.tapped_in_private and not any(c and c.table and c.step for c in controls)
        await (self.reply.update if leads_here else self.reply.whisper)(await self.as_preferred(screen))

    async def show(self, table: Table) -> None:
        """Answer a move where it was made: on the board, or in the private panel."""
        if self.tapped_in_public:
            await self.reply.update(await self.app.boards.screen(table))
        else:
            await self.show_panel(table)

    async def show_panel(self, table: Table, screen: Screen | None = None, notice: str = "") -> None:
        """The private panel, or `screen` in its place."""
        self._note_played(table)
        reader = await self.reader(table)
        screen = (
            await self.app.panels.screen(table, reader) if screen is None else as_panel(screen, table, reader)
        )
        if self.tapped_in_public:
            # Acknowledged like this, the tap lets us edit the board for free while the panel is in use.
            await self.reply.acknowledge()
        message = await self.reply.privately(screen.with_notice(notice))
        if table.seat_of(self.person.id) is not None:
            self.app.panels.opened(table, self.person.id, message)

    async def run(self, handler: Callable[["Visit"], Awaitable[None]]) -> None:
        """Whatever the handler does, the user gets an answer."""
        if (task := asyncio.current_task()) is not None:
            self.app.background.track(task)
        try:
            with self.app.reconcilers.answer_first():
                await self._run_or_refuse(handler)
        except StorageError as error:
            log.warning("A change was refused because the database failed: %s", error)
            await self.say(self.words("refuse-not-saved"))
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("Unexpected error, reference %s", reference)
            await self.say(self.words("apology", reference=reference))
        finally:
            await self._finish()

    async def _check_membership(self, table: Table) -> None:
        await self.app.outbox.after_answers()
        await self.app.members.unseat_if_gone(table, self.person.id)

    def _note_played(self, table: Table) -> None:
        if table.is_open:
            self.app.last_played.note(self.person.id, table, self.app.clock.now())

    async def _finish(self) -> None:
        if self.reply.refused_with is not None:
            await self.say(self.words("notice-refused", code=str(self.reply.refused_with)))
        complete = await self.reply.finish()
        if (table := self.table) is None:
            return
        with suppress(Refusal, StorageError):
            # An answer displaces any edit that waited for it, even one for a later change.
            if not complete or (await self.app.tables.get(table.id)).revision != table.revision:
                self.app.reconcilers.wake(table.id)
            seated = table.seat_of(self.person.id) is not None
            if seated and (why := await why_messages_are_missing(self, table, moved=self._changed)):
                await self.say(why)

    async def _run_or_refuse(self, handler: Callable[["Visit"], Awaitable[None]]) -> None:
        if self.app.closing:
            return await self.say(self.words("refuse-restarting"))
        self.player = await self.app.players.get(self.person.id)
        try:
            await handler(self)
        except Refusal as refusal:
            await self._refuse(self.words(refusal.message_id, **refusal.values), refusal)
        except IllegalAction as illegal:
            assert self.table is not None
            await self._refuse(explain(self.words, self.table.cards, illegal))
        else:
            await self._keep_in_touch()
        return None

    async def _refuse(self, reason: str, refusal: Refusal | None = None) -> None:
        """The reason, and with it the current view and the next step."""
        notice, table, screen = self.words("refusal", reason=reason), self.table, Screen()
        if table is not None and table.play is not None:
            table = await self.load(table.id)
            if table.is_open:
                self.app.reconcilers.wake(table.id)  # The message that misled them may be behind.
            if table.seat_of(self.person.id) is not None or not table.is_open:
                return await self.show_panel(table, notice=notice)
            screen = replace(
                await self.as_preferred(await self.app.boards.screen(table)), content="", ping=()
            )
        rows = [onward(self.words, table, self.person.id, refusal)]
        await self.reply.whisper(replace(screen, rows=rows).with_notice(notice))
        return None

    async def _keep_in_touch(self) -> None:
        table = self.table
        if table is None or not table.is_open or table.seat_of(self.person.id) is None:
            return
        try:
            if self.player.discord_language != Language.of_locale(self.interaction.locale):
                await self.remember()
            if self.player.inbox is Inbox.JUST_CLOSED:
                await self.remember(inbox=Inbox.CLOSED)
                await self.say(self.words("notice-dms-closed"))
        except StorageError:
            pass  # The move itself is saved and answered; this can wait for the next.
