"""Players join a league and withdraw from it through these functions."""

from bot.club.changes import try_change
from bot.club.seating import require_not_reserved, wake_activities_of
from bot.documents.admission import require_may_play
from bot.features.league import attendance, entry
from bot.features.league.access import is_visible
from bot.features.league.model import League, Stage
from bot.features.league.pages import show_league, show_leagues
from bot.features.league.screens import player
from bot.interactions.context import Context
from bot.table.refusal import Refusal


async def join(ctx: Context, league: League, *, here: bool) -> None:
    """Sign up or check in. With `here`, someone who was a no-show comes back."""
    user = ctx.person.id
    if league.guild_id != ctx.interaction.guild_id:
        raise Refusal("refuse-needs-server")
    require_may_play(await ctx.core.servers.get(league.guild_id), user)
    comes_back = here and league.has_entrant(user)

    def enter(now: League) -> League:
        if comes_back and now.stage is not Stage.SIGN_UP:
            return attendance.come_back(now, user)
        return entry.sign_up(now, ctx.person)

    if league.is_open and league.check_in is not None:
        await require_not_reserved(ctx.core, league, user)
    league, refused = await try_change(ctx, league, enter)
    await ctx.sit_down()
    if user in league.reserved:
        await wake_activities_of(ctx.core, [user])
    welcome = ctx.words("league-you-are-back") if league.rounds and comes_back else ""
    await show_league(ctx, league, notice=refused or welcome)


async def leave(ctx: Context, league: League, *, is_confirmed: bool) -> None:
    """Once the league has begun, leaving takes a confirmation."""
    user = ctx.person.id

    def withdraw(now: League) -> League:
        return entry.withdraw(now, [user]) if is_confirmed or now.stage is not Stage.RUNNING else now

    league = await ctx.core.activities.change(League, league.id, withdraw)
    if league.player(user) in league.remaining:
        await ctx.reply.go_to(player.leave_confirmation(ctx.words, league))
    elif is_visible(ctx, league):
        await show_league(ctx, league)
    else:
        await show_leagues(ctx)
