"""A player looks at the ladder of rivals, and challenges one."""

from bot.core import Core, Feature
from bot.features.rivals.screens import ladder_screen
from bot.features.rivals.store import RivalStore, keep_bouts
from bot.interactions.card_sets import default_cards
from bot.interactions.context import Context
from bot.storage.database import Transaction
from bot.table import lobby
from bot.table.draws import for_occasion
from bot.table.model import Mode, PlaceKind, Status, Table
from bot.table.refusal import Refusal
from engine import standard_set
from engine.ai import Rival
from engine.cards import was_ever_shipped


class RivalsFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = RivalStore(core.database)

    async def show(self, ctx: Context, chosen: str | None = None) -> None:
        """Introduce the chosen rival, or else one whose game is unfinished, or else the suggested one."""
        ladder, running = await self.store.ladder(ctx.person.id), await self._running(ctx)
        rival = _named(chosen) if chosen else next(iter(running), ladder.suggested)
        await ctx.reply.go_to(ladder_screen(ctx.words, ladder, rival, running.keys()))

    async def challenge(self, ctx: Context, name: str) -> None:
        """Deal a private game against this rival. If one is under way, it goes on."""
        rival = _named(name)
        async with ctx.beginning_lock():
            table = (await self._running(ctx)).get(rival) or await ctx.open(await self._dealt(ctx, rival))
        await ctx.reply.show_panel(table)

    async def _dealt(self, ctx: Context, rival: Rival) -> Table:
        """The server's usual set is used, unless a game with it would not count on the ladder."""
        guild_id = ctx.interaction.guild_id
        cards = await default_cards(self.core, guild_id)
        cards = cards if was_ever_shipped(cards) else standard_set()
        table = lobby.table_for_one(ctx.person, guild_id, Mode(), for_occasion(cards, lobby.new_table_id()))
        return lobby.dealt(lobby.add_ai(table, ctx.person, rival))

    async def _running(self, ctx: Context) -> dict[Rival, Table]:
        """Find the unfinished games that were begun from the ladder. A practice copy of one is left out."""
        return {
            seat.rival: table
            for table in await self.core.tables.of_user(ctx.person.id)
            if table.status is Status.PLAYING
            and table.place.kind is PlaceKind.PANEL
            and table.mode.has_result
            for seat in table.seats
            if seat.rival is not None
        }

    async def erase(self, user: int) -> None:
        await self.store.erase(user)

    @staticmethod
    async def record_finish(transaction: Transaction, table: Table) -> None:
        await keep_bouts(transaction, table)


def _named(name: str) -> Rival:
    try:
        return Rival(name)
    except ValueError:
        raise Refusal("refuse-unknown-button") from None
