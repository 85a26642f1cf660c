"""A player turns the pages of their bestiary."""

from bot.features.bestiary.feature import BestiaryFeature
from bot.features.bestiary.pages import page_of, pages
from bot.features.bestiary.screens import entry_screen, page_screen
from bot.interactions.context import Context
from bot.table.refusal import Refusal
from bot.ui.text.lore import creature_of, creatures
from engine.cards.files import STANDARD


async def show_page(ctx: Context, page: str) -> None:
    if page and page not in pages():
        raise Refusal("refuse-unknown-button")
    await ctx.reply.go_to(page_screen(ctx.words, page or STANDARD, await _found(ctx)))


async def show_after_game(ctx: Context, table_id: int) -> None:
    """Open the page that the game added to. It comes as a new message, so that the result stays."""
    page, table = STANDARD, await ctx.core.tables.find(table_id)
    if table is not None and (seat := table.seat_of(ctx.person.id)) is not None:
        new = (creature_of(table.cards[card]) for card in table.seats[seat].discoveries)
        page = next((page_of(creature) for creature in new if creature), page)
    await ctx.reply.send_ephemeral(
        await ctx.reply.as_preferred(page_screen(ctx.words, page, await _found(ctx)))
    )


async def show_creature(ctx: Context, creature_id: str) -> None:
    if (creature := creatures().get(creature_id)) is None:
        raise Refusal("refuse-unknown-button")
    await ctx.reply.go_to(entry_screen(ctx.words, creature, await _found(ctx)))


async def _found(ctx: Context) -> set[str]:
    return await ctx.core.feature(BestiaryFeature).found(ctx.person.id)
