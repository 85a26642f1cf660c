"""Leagues, for their organisers."""

from collections.abc import Callable

from bot.club.league import entry, rounds
from bot.club.league.model import League, Stage, Terms
from bot.tables.lobby import new_table_id
from bot.tables.model import Pace
from bot.tables.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.league import organiser, parts, player, results
from bot.ui.screens.league.export import league_file
from bot.ui.screens.league.organiser import SURE
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import Screen
from bot.ui.text import words_in
from bot.ui.text.markup import plain
from bot.ui.text.names import visible
from cogs.leagues import show_games, show_leagues
from cogs.stewards.league import LeagueSteward
from cogs.support.base import FadaoCog, on_tap, subcommand
from cogs.support.card_sets import card_set_named, default_cards, suggest_card_sets
from cogs.support.leagues import league_to_manage, try_change
from cogs.support.venue import venue_here
from cogs.support.visit import Visit
from engine import standard_set

MOST_OPEN_LEAGUES = 5
LONGEST_NAME = 40
_FIRST_HOURS = {Pace.LIVE: 1, Pace.SLOW: 168}
_PAIRING_FLOOD_COST = 8


class LeagueAdminCog(FadaoCog):
    @subcommand("admin league", cards=suggest_card_sets)
    async def league(self, visit: Visit, name: str | None = None, cards: str | None = None) -> None:
        if name is None and cards is None:
            await show_leagues(visit)
        else:
            await self._draft(visit, new_table_id(), visible(name or ""), cards)

    @on_tap(Tap.NEW_LEAGUE)
    async def tap_new(self, visit: Visit, control: Control) -> None:
        await self._draft(visit, control.table, "", None)

    @on_tap(Tap.MANAGE_LEAGUE)
    async def tap_manage(self, visit: Visit, control: Control) -> None:
        await visit.go_to(organiser.manage_screen(visit.words, await league_to_manage(visit, control)))

    @on_tap(Tap.LEAGUE_TERMS)
    async def tap_terms(self, visit: Visit, control: Control) -> None:
        field = control.argument
        offered = {str(value): value for value in organiser.CHOICES.get(field, ())}
        if (value := offered.get(visit.values[0])) is None:
            raise Refusal("refuse-unknown-button")
        await self._change(visit, control, lambda now: entry.set_terms(now, now.terms.but(**{field: value})))

    @on_tap(Tap.OPEN_SIGN_UP)
    async def tap_open(self, visit: Visit, control: Control) -> None:
        await self._change(visit, control, entry.open_sign_up)

    @on_tap(Tap.MOVE_LEAGUE)
    async def tap_move(self, visit: Visit, control: Control) -> None:
        venue = await venue_here(visit)
        await self._change(visit, control, lambda now: entry.move(now, venue.channel_id, venue.outer_id))

    @on_tap(Tap.START_LEAGUE)
    async def tap_start(self, visit: Visit, control: Control) -> None:
        await self._change(visit, control, entry.start)

    @on_tap(Tap.EXTEND_ROUND)
    async def tap_extend(self, visit: Visit, control: Control) -> None:
        await self._change(visit, control, lambda now: rounds.extended(now, int(control.argument)))

    @on_tap(Tap.CLOSE_ROUND)
    async def tap_close_round(self, visit: Visit, control: Control) -> None:
        deadline, _, sure = control.argument.partition(".")
        if sure:
            await self._change(
                visit,
                control,
                lambda now: rounds.due_now(now, visit.person.id, int(deadline), self.app.now()),
            )
        else:
            question, label = visit.words("league-close-round-ask"), visit.words("button-close-round")
            await self._ask(visit, control, question, label, deadline)

    @on_tap(Tap.END_LEAGUE)
    async def tap_end(self, visit: Visit, control: Control) -> None:
        league = await league_to_manage(visit, control)
        if league.stage is not Stage.DRAFT and not control.argument:
            question = visit.words("league-end-ask", begun=int(league.stage is not Stage.SIGN_UP))
            await self._ask(visit, control, question, visit.words("button-end-league"))
            return
        await self.app.activities.change(League, league.id, rounds.called_off)
        await show_leagues(visit, visit.words("league-ended", name=plain(league.name)))

    @on_tap(Tap.ADD_ROUND)
    async def tap_add_round(self, visit: Visit, control: Control) -> None:
        league = await league_to_manage(visit, control)
        visit.charge(_PAIRING_FLOOD_COST)
        await visit.reply.acknowledge()
        league = await LeagueSteward(self.app).add_round(league, int(control.argument))
        await visit.go_to(organiser.manage_screen(visit.words, league))

    @on_tap(Tap.ENTRANTS)
    async def tap_entrants(self, visit: Visit, control: Control) -> None:
        league = await league_to_manage(visit, control)
        await visit.go_to(organiser.removal_screen(visit.words, league, int(control.argument or 1)))

    @on_tap(Tap.REMOVE_ENTRANT)
    async def tap_remove(self, visit: Visit, control: Control) -> None:
        if control.argument:
            user = int(control.argument.partition(".")[0])
            await self._change(visit, control, lambda now: entry.remove(now, visit.person.id, user))
        else:
            user = int(visit.values[0])
            question = visit.words("league-remove-ask", mention=f"<@{user}>")
            await self._ask(visit, control, question, visit.words("button-remove-entrant"), user)

    @on_tap(Tap.CORRECT)
    async def tap_correct(self, visit: Visit, control: Control) -> None:
        league = await league_to_manage(visit, control)
        fields = (
            [control.argument, visit.values[0], "0", "", ""] if visit.values else control.argument.split(".")
        )
        (number, at, known), order, rest = map(int, fields[:3]), [int(seat) for seat in fields[3]], fields[4]
        if number > len(league.rounds) or at >= len(league.rounds[number - 1].matches):
            raise Refusal("refuse-stale")  # The button is from after a backup that was restored.
        places = results.corrected_places(len(league.rounds[number - 1].matches[at].players), order, rest)
        if places is None:
            await visit.go_to(results.correction_screen(visit.words, league, number, at, order))
            return
        league, refused = await try_change(
            visit, league, lambda now: rounds.corrected(now, number, at, places, known)
        )
        await show_games(
            visit, league, number, results.page_with(league, at), refused or visit.words("league-corrected")
        )

    @on_tap(Tap.EXPORT_LEAGUE)
    async def tap_export(self, visit: Visit, control: Control) -> None:
        words, league = visit.words, await league_to_manage(visit, control)
        row = [parts.league_button(words, league), *go_to(words, Tap.HOME)]
        await visit.reply.whisper(
            Screen(words("league-exported"), rows=[row], file=league_file(words, league))
        )

    async def _draft(self, visit: Visit, league_id: int, name: str, cards_name: str | None) -> None:
        guild_id, venue, activities = visit.managed_server(), await venue_here(visit), self.app.activities
        if len(name) > LONGEST_NAME:
            raise Refusal("refuse-league-name", most=LONGEST_NAME)
        running = await activities.store.in_guild(guild_id, League.kind)
        if len({*running, league_id}) > MOST_OPEN_LEAGUES:
            raise Refusal("refuse-too-many-leagues", most=MOST_OPEN_LEAGUES)
        cards = await (card_set_named(visit, cards_name) if cards_name else default_cards(self.app, guild_id))
        await self.app.tables.store.pin(cards)
        server = await self.app.servers.get(guild_id)
        language = server.language or visit.words.language
        number = 1 + len(running) + len(await activities.store.in_guild(guild_id, League.kind, is_open=False))
        league = League(
            id=league_id,
            guild_id=guild_id,
            name=name or words_in(language)("league-default-name", number=number),
            created_at=self.app.wall_clock(),
            channel_id=venue.channel_id,
            parent_id=venue.outer_id,
            language=language,
            cards=cards.digest,
            cards_name="" if cards.digest == standard_set().digest else cards.name,
            terms=Terms(hours=_FIRST_HOURS[server.pace]),
        )
        await activities.open(league)
        await self.tap_manage(visit, Control(Tap.MANAGE_LEAGUE, league_id))

    async def _change(self, visit: Visit, control: Control, change: Callable[[League], League]) -> None:
        league, refused = await try_change(visit, await league_to_manage(visit, control), change)
        await visit.go_to(organiser.manage_screen(visit.words, league).with_notice(refused))

    async def _ask(
        self, visit: Visit, control: Control, question: str, label: str, *arguments: object
    ) -> None:
        league = await league_to_manage(visit, control)
        confirmed = parts.control(league, control.tap, *arguments, SURE)
        await visit.go_to(player.confirmation(visit.words, league, question, label, confirmed))
