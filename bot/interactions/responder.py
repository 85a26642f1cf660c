"""A `Responder` answers with a notice, a page or a table, in the form that its reader prefers."""

from bot.delivery.messages import custom_ids
from bot.delivery.reply import Reply
from bot.interactions.caller import Caller
from bot.table.model import Table
from bot.ui.screens.controls import Control
from bot.ui.screens.next_steps import notice_screen
from bot.ui.screens.private import Reader, as_panel
from bot.ui.screens.screen import Screen


class Responder(Reply):
    def __init__(self, caller: Caller) -> None:
        super().__init__(caller.interaction, caller.core.messages, caller.core.background)
        self._caller = caller
        self._core = caller.core
        self._user = caller.person.id

    @property
    def tapped_in_public(self) -> bool:
        return self._interaction.message is not None and not self.tapped_in_private

    async def reader(self, table: Table) -> Reader:
        reader = await self._core.panels.reader(table.guild_id, self._user)
        return reader._replace(
            words=self._caller.words,
            beneath_board=self.is_beneath_board(table.channel_id),
            channel_id=self._interaction.guild_id and self._interaction.channel_id,
        )

    async def say(self, text: str) -> None:
        await self.send_ephemeral(notice_screen(self._caller.words, text, self._caller.table, self._user))

    async def as_preferred(self, screen: Screen) -> Screen:
        """Adapt a private screen that belongs to no table, so that it has a picture only if one is wanted."""
        reader = await self._core.panels.reader(self._interaction.guild_id, self._user)
        return reader.adapted(screen)

    async def go_to(self, screen: Screen) -> None:
        """Show a page over the private message that led to it, or beneath one that shows a game."""
        message = self._interaction.message
        controls = [Control.parse(custom_id) for custom_id in custom_ids(message)] if message else []
        leads_here = self.tapped_in_private and not any(c and c.table and c.step for c in controls)
        await (self.update if leads_here else self.send_ephemeral)(await self.as_preferred(screen))

    async def show(self, table: Table) -> None:
        """Answer a move where it was made: on the board, or in the private panel."""
        if self.tapped_in_public:
            await self._core.boards.answer_on_board(table, self)
        else:
            await self.show_panel(table)

    async def show_panel(self, table: Table, screen: Screen | None = None, notice: str = "") -> None:
        """Show the private panel, or `screen` in its place."""
        self._caller.note_played(table)
        reader = await self.reader(table)
        screen = (
            await self._core.panels.screen(table, reader)
            if screen is None
            else as_panel(screen, table, reader)
        )
        if self.tapped_in_public:
            # Acknowledged like this, the tap lets us edit the board for free while the panel is in use.
            await self.acknowledge()
        message = await self.privately(screen.with_notice(notice))
        if table.seat_of(self._user) is not None:
            self._core.panels.opened(table, self._user, message)
