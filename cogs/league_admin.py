"""Leagues, for their organisers."""

import asyncio

from bot.club import time_menus
from bot.club.venue import venue_here
from bot.club.zone_suggestions import suggest_zones
from bot.features.card_sets.offered import card_set_named, default_cards, suggest_card_sets
from bot.features.league import entry, rounds
from bot.features.league.access import league_to_manage, try_change
from bot.features.league.history import Act, ActKind, NamedUser
from bot.features.league.model import League, Stage
from bot.features.league.organising import OrganiserTap, confirm_then_carry_out
from bot.features.league.pages import show_leagues, show_management
from bot.features.league.screens import organiser, parts, results
from bot.features.league.screens.export import league_file
from bot.features.league.terms import LeagueTerms
from bot.features.league.workflow import LeagueSteward
from bot.interactions.context import Context
from bot.table.lobby import new_table_id
from bot.table.model import Pace
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import Screen
from bot.ui.text import words_in, zones
from bot.ui.text.local_times import local_time, timestamp_of
from bot.ui.text.names import visible
from bot.ui.text.times import read_time
from cogs.support.base import FadaoCog, on_tap, subcommand
from engine import standard_set

MOST_OPEN_LEAGUES = 5
LONGEST_NAME = 40
_FIRST_HOURS = {Pace.LIVE: 1, Pace.SLOW: 168}
_PAIRING_FLOOD_COST = 8


class LeagueAdminCog(FadaoCog):
    @subcommand("admin league", cards=suggest_card_sets, zone=suggest_zones)
    async def league(
        self,
        ctx: Context,
        name: str | None = None,
        cards: str | None = None,
        when: str | None = None,
        zone: str | None = None,
    ) -> None:
        if zone is not None:
            zone = await asyncio.to_thread(zones.read_zone, zone)
            await self.core.servers.change(ctx.managed_server(), zone=zone)
        if name is None and cards is None and when is None:
            await show_leagues(ctx)
        else:
            start = None if when is None else await self._read_start(ctx, when)
            await self._draft(ctx, new_table_id(), visible(name or ""), cards, start)

    @on_tap(Tap.NEW_LEAGUE)
    async def tap_new(self, ctx: Context, control: Control) -> None:
        await self._draft(ctx, control.table, "", None, None)

    @on_tap(Tap.MANAGE_LEAGUE)
    async def tap_manage(self, ctx: Context, control: Control) -> None:
        await show_management(ctx, await league_to_manage(ctx, control))

    @on_tap(Tap.LEAGUE_TERMS)
    async def tap_terms(self, ctx: Context, control: Control) -> None:
        request = await OrganiserTap.read(ctx, control)
        field, chosen = request.arguments[0], request.arguments[-1]
        offered = {str(value): value for value in organiser.CHOICES.get(field, ())}
        if (value := offered.get(chosen)) is None:
            raise Refusal("refuse-unknown-button")
        act = Act(kind=ActKind.TERMS, terms=request.league.terms.but(**{field: value}))
        await confirm_then_carry_out(ctx, request, act)

    @on_tap(Tap.LEAGUE_TIME)
    async def tap_time(self, ctx: Context, control: Control) -> None:
        league, now = await league_to_manage(ctx, control), self.core.wall_clock()
        entry.require_stage(league, Stage.DRAFT, Stage.SIGN_UP)
        if control.argument:
            start, zone = await asyncio.to_thread(_chosen_time, control.argument, ctx.values[0])
            await self.core.servers.change(league.guild_id, zone=zone)
        else:
            start = (
                league.starts_at if league.starts_at and league.starts_at > now else entry.next_full_hour(now)
            )
            zone = (await self.core.servers.get(league.guild_id)).zone or None
        await ctx.reply.go_to(organiser.start_time_screen(ctx.words, league, int(start), zone, now))

    @on_tap(Tap.SCHEDULE_LEAGUE)
    async def tap_schedule(self, ctx: Context, control: Control) -> None:
        request = await OrganiserTap.read(ctx, control)
        await confirm_then_carry_out(ctx, request, Act(kind=ActKind.SCHEDULE, time=int(request.arguments[0])))

    @on_tap(Tap.OPEN_SIGN_UP)
    async def tap_open(self, ctx: Context, control: Control) -> None:
        league, refused = await try_change(
            ctx,
            await league_to_manage(ctx, control),
            lambda now: entry.open_sign_up(now, self.core.wall_clock()),
        )
        await show_management(ctx, league, refused)

    @on_tap(Tap.MOVE_LEAGUE)
    async def tap_move(self, ctx: Context, control: Control) -> None:
        request, venue = await OrganiserTap.read(ctx, control), await venue_here(ctx)
        act = Act(kind=ActKind.MOVE, venue=(venue.channel_id, venue.outer_id))
        await confirm_then_carry_out(ctx, request, act)

    @on_tap(Tap.START_LEAGUE)
    async def tap_start(self, ctx: Context, control: Control) -> None:
        await confirm_then_carry_out(ctx, await OrganiserTap.read(ctx, control), Act(kind=ActKind.START))

    @on_tap(Tap.EXTEND_ROUND, Tap.CLOSE_ROUND)
    async def tap_deadline(self, ctx: Context, control: Control) -> None:
        request = await OrganiserTap.read(ctx, control)
        kind = ActKind.EXTEND if control.tap is Tap.EXTEND_ROUND else ActKind.CLOSE_ROUND
        act = Act(kind=kind, round=len(request.league.rounds), time=int(request.arguments[0]))
        await confirm_then_carry_out(ctx, request, act)

    @on_tap(Tap.END_LEAGUE)
    async def tap_end(self, ctx: Context, control: Control) -> None:
        request = await OrganiserTap.read(ctx, control)
        kind = ActKind.END if request.league.stage is Stage.RUNNING else ActKind.CALL_OFF
        await confirm_then_carry_out(ctx, request, Act(kind=kind, round=len(request.league.rounds)))

    @on_tap(Tap.ADD_ROUND)
    async def tap_add_round(self, ctx: Context, control: Control) -> None:
        request = await OrganiserTap.read(ctx, control)
        if not request.is_confirmed and rounds.can_be_lengthened(request.league):
            ctx.charge(_PAIRING_FLOOD_COST)
            await ctx.reply.acknowledge()
            if not await LeagueSteward(self.core).can_pair_again(request.league):
                raise Refusal("refuse-league-no-pairing")
        await confirm_then_carry_out(
            ctx, request, Act(kind=ActKind.ADD_ROUND, round=int(request.arguments[0]))
        )

    @on_tap(Tap.ENTRANTS)
    async def tap_entrants(self, ctx: Context, control: Control) -> None:
        league = await league_to_manage(ctx, control)
        await ctx.reply.go_to(organiser.removal_screen(ctx.words, league, int(control.argument or 1)))

    @on_tap(Tap.REMOVE_ENTRANT)
    async def tap_remove(self, ctx: Context, control: Control) -> None:
        request = await OrganiserTap.read(ctx, control)
        league, user = request.league, int(request.arguments[0])
        if (player := league.player(user)) is None:
            raise Refusal("refuse-stale")
        subject = NamedUser(user=user, name=league.entrants[player].name)
        await confirm_then_carry_out(ctx, request, Act(kind=ActKind.REMOVE, subject=subject))

    @on_tap(Tap.STOP_LEAGUE_GAME)
    async def tap_stop_game(self, ctx: Context, control: Control) -> None:
        request = await OrganiserTap.read(ctx, control)
        number, at = map(int, request.arguments)
        await confirm_then_carry_out(ctx, request, Act(kind=ActKind.STOP_GAME, round=number, match=at))

    @on_tap(Tap.CORRECT)
    async def tap_correct(self, ctx: Context, control: Control) -> None:
        request = await OrganiserTap.read(ctx, control)
        league, fields = request.league, [*request.arguments, "0", "", ""]
        (number, at, known), order, rest = map(int, fields[:3]), [int(seat) for seat in fields[3]], fields[4]
        match = rounds.match_at(league, number, at)
        places = results.corrected_places(len(match.players), order, rest)
        if places is None or match.result is None:
            await ctx.reply.go_to(results.correction_screen(ctx.words, league, number, at, order))
            return
        act = Act(
            kind=ActKind.CORRECT,
            round=number,
            match=at,
            places=places,
            old_places=match.result.places,
            corrections=known,
        )
        await confirm_then_carry_out(ctx, request, act)

    @on_tap(Tap.EXPORT_LEAGUE)
    async def tap_export(self, ctx: Context, control: Control) -> None:
        words, league = ctx.words, await league_to_manage(ctx, control)
        row = [parts.league_button(words, league), *go_to(words, Tap.HOME)]
        await ctx.reply.whisper(Screen(words("league-exported"), rows=[row], file=league_file(words, league)))

    async def _read_start(self, ctx: Context, typed: str) -> float:
        server = await self.core.servers.get(guild_id := ctx.managed_server())
        time = await asyncio.to_thread(read_time, typed, self.core.wall_clock(), server.zone or None)
        if time.weekly:
            raise Refusal("refuse-league-weekly")
        if time.zone is not None:
            await self.core.servers.change(guild_id, zone=time.zone)
        return time.start

    async def _draft(
        self, ctx: Context, league_id: int, name: str, cards_name: str | None, start: float | None
    ) -> None:
        guild_id, venue, activities = ctx.managed_server(), await venue_here(ctx), self.core.activities
        if len(name) > LONGEST_NAME:
            raise Refusal("refuse-league-name", most=LONGEST_NAME)
        running = await activities.store.in_guild(guild_id, League.kind)
        if len({*running, league_id}) > MOST_OPEN_LEAGUES:
            raise Refusal("refuse-too-many-leagues", most=MOST_OPEN_LEAGUES)
        cards = await (card_set_named(ctx, cards_name) if cards_name else default_cards(self.core, guild_id))
        await self.core.tables.store.pin(cards)
        server = await self.core.servers.get(guild_id)
        language = server.language or ctx.words.language
        number = 1 + len(running) + len(await activities.store.in_guild(guild_id, League.kind, is_open=False))
        terms, now = LeagueTerms(hours=_FIRST_HOURS[server.pace]), self.core.wall_clock()
        league = League(
            id=league_id,
            guild_id=guild_id,
            name=name or words_in(language)("league-default-name", number=number),
            created_at=now,
            channel_id=venue.channel_id,
            parent_id=venue.outer_id,
            language=language,
            cards=cards.digest,
            cards_name="" if cards.digest == standard_set().digest else cards.name,
            terms=terms,
            starts_at=entry.usual_start(terms, now),
        )
        await activities.open(league if start is None else entry.schedule(league, start, now))
        await self.tap_manage(ctx, Control(Tap.MANAGE_LEAGUE, league_id))


def _chosen_time(argument: str, value: str) -> tuple[float, str | None]:
    """Apply the choice in one of the start time's menus. Choosing the first zone keeps the moment."""
    start, old_zone, part = argument.split(".")
    local = local_time(int(start), old_zone or "UTC")
    local, zone = time_menus.changed(local, old_zone or None, part, value)
    return timestamp_of(local, zone) if old_zone and zone else int(start), zone
