"""Leagues, for their players: finding one, signing up, following it and withdrawing."""

from bot.club.seating import require_not_reserved, wake_queues_of
from bot.documents.admission import require_may_play
from bot.features.league import agreement, attendance, entry
from bot.features.league.access import is_visible, league_to_see, person_in, try_change
from bot.features.league.model import League, Stage
from bot.features.league.pages import own_game, show_games, show_league, show_leagues
from bot.features.league.screens import history, parts, player
from bot.interactions.context import Context
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import Button, Style
from cogs.support.base import FadaoCog, on_tap

_STANDINGS_FLOOD_COST = 1


class LeaguesCog(FadaoCog):
    @on_tap(Tap.LEAGUES)
    async def tap_leagues(self, ctx: Context, _control: Control) -> None:
        ctx.charge(_STANDINGS_FLOOD_COST)
        await show_leagues(ctx)

    @on_tap(Tap.LEAGUE)
    async def tap_league(self, ctx: Context, control: Control) -> None:
        ctx.charge(_STANDINGS_FLOOD_COST)
        league = await league_to_see(ctx, control.table or int(ctx.values[0]))
        await show_league(ctx, league, int(control.argument.partition(".")[0] or 1))

    @on_tap(Tap.MY_LEAGUE_GAME)
    async def tap_own_game(self, ctx: Context, control: Control) -> None:
        league = await league_to_see(ctx, control.table)
        if (table := await own_game(ctx, league)) is not None:
            return await ctx.reply.show_panel(table)
        ctx.charge(_STANDINGS_FLOOD_COST)
        return await show_league(ctx, league, notice=ctx.words("league-no-own-game"))

    @on_tap(Tap.LEAGUE_RULES)
    async def tap_rules(self, ctx: Context, control: Control) -> None:
        await ctx.reply.go_to(player.rules_screen(ctx.words, await league_to_see(ctx, control.table)))

    @on_tap(Tap.LEAGUE_GAMES)
    async def tap_games(self, ctx: Context, control: Control) -> None:
        league = await league_to_see(ctx, control.table)
        number, _, page = control.argument.partition(".")
        if not 1 <= (shown := int(number or len(league.rounds))) <= len(league.rounds):
            raise Refusal("refuse-stale")
        await show_games(ctx, league, shown, int(page) if page else None)

    @on_tap(Tap.LEAGUE_HISTORY)
    async def tap_history(self, ctx: Context, control: Control) -> None:
        league = await league_to_see(ctx, control.table)
        awaited, page = agreement.awaited(league, self.core.now()), int(control.argument or 1)
        await ctx.reply.go_to(history.history_screen(ctx.words, league, page, awaited))

    @on_tap(Tap.LEAGUE_VOTE)
    async def tap_vote(self, ctx: Context, control: Control) -> None:
        league, (number, agree) = await league_to_see(ctx, control.table), control.argument.split(".")
        person, agrees = person_in(ctx, league), agree == "1"
        league, refused = await try_change(
            ctx,
            league,
            lambda now: agreement.answer(now, int(number), person, self.core.now(), agree=agrees),
        )
        answered = ctx.words("league-you-agreed" if agrees else "league-you-declined")
        await show_league(ctx, league, notice=refused or answered)

    @on_tap(Tap.JOIN_LEAGUE, Tap.LEAGUE_HERE)
    async def tap_join(self, ctx: Context, control: Control) -> None:
        """Sign up, check in, or come back after a no-show."""
        league, person = await league_to_see(ctx, control.table), ctx.person
        if league.guild_id != ctx.interaction.guild_id:
            raise Refusal("refuse-needs-server")
        require_may_play(await self.core.servers.get(league.guild_id), person.id)
        comes_back = control.tap is Tap.LEAGUE_HERE and league.player(person.id) is not None

        def join(now: League) -> League:
            if comes_back and now.stage is not Stage.SIGN_UP:
                return attendance.come_back(now, person.id)
            return entry.sign_up(now, person)

        if league.is_open and league.check_in is not None:
            await require_not_reserved(self.core, league, person.id)
        league, refused = await try_change(ctx, league, join)
        await ctx.sit_down()
        if person.id in league.reserved:
            await wake_queues_of(self.core, [person.id])
        welcome = ctx.words("league-you-are-back") if league.rounds and comes_back else ""
        await show_league(ctx, league, notice=refused or welcome)

    @on_tap(Tap.LEAVE_LEAGUE)
    async def tap_leave(self, ctx: Context, control: Control) -> None:
        """Once the league has begun, only after a confirmation."""
        words, user = ctx.words, ctx.person.id

        def leave(league: League) -> League:
            sure = league.stage is not Stage.RUNNING or control.argument == parts.SURE
            return entry.withdraw(league, [user]) if sure else league

        league = await self.core.activities.change(
            League, (await league_to_see(ctx, control.table)).id, leave
        )
        if league.player(user) in league.remaining:
            sure = parts.control(league, control.tap, parts.SURE)
            confirm, back = (
                Button(words("button-league-leave"), sure, Style.DANGER),
                parts.control(league, Tap.LEAGUE),
            )
            await ctx.reply.go_to(parts.confirmation(words, league, words("league-leave-ask"), confirm, back))
        elif is_visible(ctx, league):
            await show_league(ctx, league)
        else:
            await show_leagues(ctx)
