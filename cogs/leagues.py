"""Leagues, for their players: finding one, signing up, following it and withdrawing."""

from bot.club.league import entry
from bot.club.league.model import League, Stage
from bot.services.admission import require_may_play
from bot.tables.lobby import new_table_id
from bot.tables.model import Table
from bot.tables.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.league import organiser, parts, player, results
from bot.ui.screens.screen import OPTIONS_PER_MENU
from cogs.stewards.league import LeagueSteward
from cogs.support.base import FadaoCog, on_tap
from cogs.support.leagues import is_visible, league_to_see, organises, try_change
from cogs.support.visit import Visit

_STANDINGS_FLOOD_COST = 1


async def show_leagues(visit: Visit, notice: str = "") -> None:
    """The server's, the open ones first; in a DM, one's own."""
    activities, guild_id = visit.app.activities, visit.interaction.guild_id
    if guild_id is None:
        leagues = await activities.of_user(League, visit.person.id)
    else:
        played = await activities.store.leagues_played(guild_id, OPTIONS_PER_MENU)
        leagues = [*await activities.in_guild(League, guild_id), *await activities.each(League, played)]
    leagues.sort(key=lambda league: (not league.is_open, -league.created_at))
    visible = [league for league in leagues if is_visible(visit, league)][:OPTIONS_PER_MENU]
    new_id = new_table_id() if visit.person.organiser else None
    await visit.go_to(
        player.leagues_screen(visit.words, visible, visit.person.id, new_id).with_notice(notice)
    )


async def show_league(visit: Visit, league: League, page: int = 1, notice: str = "") -> None:
    if league.stage is Stage.DRAFT:
        screen = organiser.manage_screen(visit.words, league)
    else:
        table, manages = await _own_game(visit, league), organises(visit, league)
        screen = player.league_screen(visit.words, league, visit.person.id, page, table, organiser=manages)
    await visit.go_to(screen.with_notice(notice))


async def show_games(
    visit: Visit, league: League, number: int, page: int | None = None, notice: str = ""
) -> None:
    own, manages = league.player(visit.person.id), organises(visit, league)
    screen = results.games_screen(visit.words, league, number, page, own, organiser=manages)
    await visit.go_to(screen.with_notice(notice))


async def _own_game(visit: Visit, league: League) -> Table | None:
    own = league.player(visit.person.id)
    for at, match in league.undecided.items():
        if own in match.players and own in league.remaining:
            table = await visit.app.tables.find(league.table_id(at))  # It may not have been opened yet.
            return table if table and table.is_open else None
    return None


class LeaguesCog(FadaoCog):
    async def cog_load(self) -> None:
        self.app.stewards.add(LeagueSteward(self.app))

    @on_tap(Tap.LEAGUES)
    async def tap_leagues(self, visit: Visit, _control: Control) -> None:
        visit.charge(_STANDINGS_FLOOD_COST)
        await show_leagues(visit)

    @on_tap(Tap.LEAGUE)
    async def tap_league(self, visit: Visit, control: Control) -> None:
        visit.charge(_STANDINGS_FLOOD_COST)
        league = await league_to_see(visit, control.table or int(visit.values[0]))
        await show_league(visit, league, int(control.argument.partition(".")[0] or 1))

    @on_tap(Tap.MY_LEAGUE_GAME)
    async def tap_own_game(self, visit: Visit, control: Control) -> None:
        league = await league_to_see(visit, control.table)
        if (table := await _own_game(visit, league)) is not None:
            return await visit.show_panel(table)
        visit.charge(_STANDINGS_FLOOD_COST)
        return await show_league(visit, league, notice=visit.words("league-no-own-game"))

    @on_tap(Tap.LEAGUE_RULES)
    async def tap_rules(self, visit: Visit, control: Control) -> None:
        await visit.go_to(player.rules_screen(visit.words, await league_to_see(visit, control.table)))

    @on_tap(Tap.LEAGUE_GAMES)
    async def tap_games(self, visit: Visit, control: Control) -> None:
        league = await league_to_see(visit, control.table)
        number, _, page = control.argument.partition(".")
        if not 1 <= (shown := int(number or len(league.rounds))) <= len(league.rounds):
            raise Refusal("refuse-stale")
        await show_games(visit, league, shown, int(page) if page else None)

    @on_tap(Tap.JOIN_LEAGUE)
    async def tap_join(self, visit: Visit, control: Control) -> None:
        league = await league_to_see(visit, control.table)
        if league.guild_id != visit.interaction.guild_id:
            raise Refusal("refuse-needs-server")
        require_may_play(await self.app.servers.get(league.guild_id), visit.person.id)
        league, refused = await try_change(visit, league, lambda now: entry.sign_up(now, visit.person))
        await visit.sit_down()
        await show_league(visit, league, notice=refused)

    @on_tap(Tap.LEAVE_LEAGUE)
    async def tap_leave(self, visit: Visit, control: Control) -> None:
        """Once the league has begun, only after a confirmation."""
        words, user = visit.words, visit.person.id

        def leave(league: League) -> League:
            sure = league.stage is not Stage.RUNNING or control.argument == organiser.SURE
            return entry.withdraw(league, [user]) if sure else league

        league = await self.app.activities.change(
            League, (await league_to_see(visit, control.table)).id, leave
        )
        if league.player(user) in league.remaining:
            question, confirmed = (
                words("league-leave-ask"),
                parts.control(league, control.tap, organiser.SURE),
            )
            await visit.go_to(
                player.confirmation(words, league, question, words("button-league-leave"), confirmed)
            )
        elif is_visible(visit, league):
            await show_league(visit, league)
        else:
            await show_leagues(visit)
