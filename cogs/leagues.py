"""Leagues, for their players: finding one, signing up, following it and withdrawing."""

from bot.club.seating import require_not_reserved, wake_queues_of
from bot.documents.admission import require_may_play
from bot.features.league import agreement, attendance, entry
from bot.features.league.access import is_visible, league_to_see, person_in, try_change
from bot.features.league.model import League, Stage
from bot.features.league.pages import own_game, show_games, show_league, show_leagues
from bot.features.league.screens import history, parts, player
from bot.features.league.workflow import LeagueSteward
from bot.interactions.context import Visit
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import Button, Style
from cogs.support.base import FadaoCog, on_tap

_STANDINGS_FLOOD_COST = 1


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
        if (table := await own_game(visit, league)) is not None:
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

    @on_tap(Tap.LEAGUE_HISTORY)
    async def tap_history(self, visit: Visit, control: Control) -> None:
        league = await league_to_see(visit, control.table)
        awaited, page = agreement.awaited(league, self.app.now()), int(control.argument or 1)
        await visit.go_to(history.history_screen(visit.words, league, page, awaited))

    @on_tap(Tap.LEAGUE_VOTE)
    async def tap_vote(self, visit: Visit, control: Control) -> None:
        league, (number, agree) = await league_to_see(visit, control.table), control.argument.split(".")
        person, agrees = person_in(visit, league), agree == "1"
        league, refused = await try_change(
            visit,
            league,
            lambda now: agreement.answer(now, int(number), person, self.app.now(), agree=agrees),
        )
        answered = visit.words("league-you-agreed" if agrees else "league-you-declined")
        await show_league(visit, league, notice=refused or answered)

    @on_tap(Tap.JOIN_LEAGUE, Tap.LEAGUE_HERE)
    async def tap_join(self, visit: Visit, control: Control) -> None:
        """Sign up, check in, or come back after a no-show."""
        league, person = await league_to_see(visit, control.table), visit.person
        if league.guild_id != visit.interaction.guild_id:
            raise Refusal("refuse-needs-server")
        require_may_play(await self.app.servers.get(league.guild_id), person.id)
        comes_back = control.tap is Tap.LEAGUE_HERE and league.player(person.id) is not None

        def join(now: League) -> League:
            if comes_back and now.stage is not Stage.SIGN_UP:
                return attendance.come_back(now, person.id)
            return entry.sign_up(now, person)

        if league.is_open and league.check_in is not None:
            await require_not_reserved(self.app, league, person.id)
        league, refused = await try_change(visit, league, join)
        await visit.sit_down()
        if person.id in league.reserved:
            await wake_queues_of(self.app, [person.id])
        welcome = visit.words("league-you-are-back") if league.rounds and comes_back else ""
        await show_league(visit, league, notice=refused or welcome)

    @on_tap(Tap.LEAVE_LEAGUE)
    async def tap_leave(self, visit: Visit, control: Control) -> None:
        """Once the league has begun, only after a confirmation."""
        words, user = visit.words, visit.person.id

        def leave(league: League) -> League:
            sure = league.stage is not Stage.RUNNING or control.argument == parts.SURE
            return entry.withdraw(league, [user]) if sure else league

        league = await self.app.activities.change(
            League, (await league_to_see(visit, control.table)).id, leave
        )
        if league.player(user) in league.remaining:
            sure = parts.control(league, control.tap, parts.SURE)
            confirm, back = (
                Button(words("button-league-leave"), sure, Style.DANGER),
                parts.control(league, Tap.LEAGUE),
            )
            await visit.go_to(parts.confirmation(words, league, words("league-leave-ask"), confirm, back))
        elif is_visible(visit, league):
            await show_league(visit, league)
        else:
            await show_leagues(visit)
