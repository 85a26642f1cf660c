"""A player opens home, or changes their settings."""

from bot.features.admin.feature import change_server_setting
from bot.features.campaign.feature import CampaignFeature
from bot.features.daily.feature import DailyFeature
from bot.features.home import settings_screen as personal
from bot.features.home.screens import Overview, home_screen
from bot.features.lobby.feature import open_tables
from bot.interactions.context import Context
from bot.storage.preferences import Inbox
from bot.ui.screens.controls import Control
from bot.ui.text import Language


async def show_home(ctx: Context) -> None:
    core, user = ctx.core, ctx.person.id
    naming = await core.tables.each(await core.tables.store.open_naming(user))
    overview = Overview(
        user,
        tables=await core.tables.of_user(user),
        invitations=[table for table in naming if any(each.user == user for each in table.invited)],
        lobbies=await open_tables(ctx),
        habit=await core.feature(DailyFeature).habit(user),
        progress=await core.feature(CampaignFeature).progress(user),
        has_played=await core.tables.store.has_played(user),
    )
    await ctx.reply.go_to(home_screen(ctx.words, overview))


async def change_setting(ctx: Context, control: Control) -> None:
    setting, _, value = control.argument.partition(".")
    on = value == "1"
    affected = await ctx.core.tables.store.open_for_user(ctx.person.id)
    if setting == personal.LANGUAGE:
        follows = ctx.values[0] == personal.FOLLOW_DISCORD
        await ctx.remember(chosen_language=None if follows else Language(ctx.values[0]))
    elif setting == personal.DMS:
        await ctx.remember(dms=on, inbox=Inbox.OPEN)
    elif setting == personal.TIPS:
        await ctx.remember(tips=on, turns_played=0)
    elif setting == personal.FULL_TEXT:
        await ctx.remember(full_text=on)
    else:
        await change_server_setting(ctx, control.argument)
    for table_id in affected:
        ctx.core.table_jobs.wake(table_id)
    await show_settings(ctx)


async def show_settings(ctx: Context) -> None:
    guild_id = ctx.interaction.guild_id
    server = await ctx.core.servers.get(guild_id) if guild_id and ctx.person.organiser else None
    await ctx.reply.go_to(personal.settings_screen(ctx.words, ctx.player, server))
