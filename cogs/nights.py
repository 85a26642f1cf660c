"""Game nights: signing up and checking in; and for organisers, planning, moving and calling off."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.club import seating
from bot.club.venue import venue_here
from bot.club.zone_suggestions import suggest_zones
from bot.documents.admission import require_may_play
from bot.features.night import model as nights
from bot.features.night.draft_screen import NightDraft, TypedPlan, draft_screen, zone_question
from bot.features.night.model import MOST_NIGHTS, Night, Plan
from bot.features.night.screens import call_off_confirmation, night_screen, nights_screen
from bot.features.night.workflow import NightSteward
from bot.interactions.context import Visit
from bot.table.lobby import new_table_id
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.text.times import UnclearZone, read_time_in
from bot.ui.text.zones import zones_like
from cogs.support.base import FadaoCog, on_tap, subcommand

_USUAL_TIME = "20:00"

Change = Callable[[Night, int], Night]
"""Of a night and the edition that a button showed."""


class NightsCog(FadaoCog):
    async def cog_load(self) -> None:
        self.app.stewards.add(NightSteward(self.app))

    @subcommand("admin night", Tap.NIGHT_PLAN, zone=suggest_zones)
    async def night(
        self,
        visit: Visit,
        when: str | None = None,
        zone: str | None = None,
        weekly: bool = False,
        size: app_commands.Range[int, 2, 5] = 4,
    ) -> None:
        await self._plan(visit, TypedPlan(when or _USUAL_TIME, weekly, size), zone)

    @on_tap(Tap.NIGHT_ZONE)
    async def tap_zone(self, visit: Visit, control: Control) -> None:
        await self._plan(visit, TypedPlan.parse(control.argument), visit.values[0])

    @on_tap(Tap.NIGHT_DRAFT)
    async def tap_draft(self, visit: Visit, control: Control) -> None:
        visit.managed_server()
        await self._show_draft(
            visit, await asyncio.to_thread(NightDraft.parse, control.argument, *visit.values)
        )

    @on_tap(Tap.NIGHT_CHANGE)
    async def tap_change(self, visit: Visit, control: Control) -> None:
        night = await self._to_manage(visit, control)
        await self._show_draft(visit, NightDraft(night.id, night.edition, night.plan))

    @on_tap(Tap.NIGHT_SAVE)
    async def tap_save(self, visit: Visit, control: Control) -> None:
        guild_id, now = visit.managed_server(), self.app.wall_clock()
        draft = await asyncio.to_thread(NightDraft.parse, control.argument)
        if await self.app.activities.find(Night, draft.night) is None:
            await self._announce(visit, draft)
        await self.app.servers.change(guild_id, zone=draft.plan.zone)
        await self._change(
            visit,
            control,
            lambda night, edition: nights.replan(night, draft.plan, edition, now),
            visit.words("night-saved"),
        )

    @on_tap(Tap.NIGHT_ASK_OFF)
    async def tap_ask_off(self, visit: Visit, control: Control) -> None:
        await visit.go_to(call_off_confirmation(visit.words, await self._to_manage(visit, control)))

    @on_tap(Tap.NIGHT_OFF, Tap.NIGHT_SKIP)
    async def tap_off(self, visit: Visit, control: Control) -> None:
        visit.managed_server()
        night, _ = await self._night(visit, control)
        for_good = control.tap is Tap.NIGHT_OFF
        done = visit.words("night-discontinued" if for_good and night.plan.weekly else "night-called-off")
        off = partial(nights.call_off, now=self.app.wall_clock(), for_good=for_good)
        await self._change(visit, control, off, done)

    @on_tap(Tap.NIGHTS)
    async def tap_nights(self, visit: Visit, _control: Control) -> None:
        await self._show(visit, None)

    @on_tap(Tap.NIGHT)
    async def tap_night(self, visit: Visit, control: Control) -> None:
        night, _ = await self._night(visit, control)
        await self._show(visit, night)

    @on_tap(Tap.NIGHT_JOIN, Tap.NIGHT_HERE)
    async def tap_join(self, visit: Visit, control: Control) -> None:
        require_may_play(await self.app.servers.get(visit.interaction.guild_id), visit.person.id)
        user, done = visit.person.id, visit.words("night-you-signed-up")
        if here := control.tap is Tap.NIGHT_HERE:
            await self.app.tables.require_room(user)
            await seating.require_not_reserved(self.app, (await self._night(visit, control))[0], user)
            busy = await seating.is_in_live_game(self.app, user)
            done = visit.words("night-finish-first" if busy else "night-you-are-here")
        await visit.sit_down()
        await self._change(
            visit,
            control,
            lambda night, edition: nights.sign_up(night, visit.person, edition, here=here),
            done,
        )
        await seating.wake_queues_of(self.app, [user])

    @on_tap(Tap.NIGHT_LEAVE)
    async def tap_leave(self, visit: Visit, control: Control) -> None:
        user = visit.person.id
        await self._change(
            visit,
            control,
            lambda night, edition: nights.withdraw(night, user, edition),
            visit.words("night-you-left"),
        )

    async def _plan(self, visit: Visit, wish: TypedPlan, zone_typed: str | None) -> None:
        """Show the draft, or first ask for the zone if it is not known."""
        server, now = await self.app.servers.get(visit.managed_server()), self.app.wall_clock()
        await venue_here(visit)
        await self._require_room(visit)
        try:
            typed = await asyncio.to_thread(read_time_in, wish.when, now, zone_typed or server.zone)
        except UnclearZone as unclear:
            alike = [place.zone for place in await asyncio.to_thread(zones_like, unclear.zone)]
            question = zone_question(visit.words, wish._replace(when=unclear.time), now, alike)
            await visit.go_to(question.with_notice(visit.explain(unclear) if unclear.zone else ""))
            return
        assert typed.zone is not None
        plan = Plan.at(typed.local, typed.zone, weekly=wish.weekly or typed.weekly, size=wish.size)
        nights.require_ahead(plan, now)
        await self._show_draft(visit, NightDraft(new_table_id(), 0, plan))

    async def _announce(self, visit: Visit, draft: NightDraft) -> None:
        guild_id, venue = visit.managed_server(), await venue_here(visit)
        nights.require_ahead(draft.plan, self.app.wall_clock())
        await self._require_room(visit)
        night = Night(
            id=draft.night,
            guild_id=guild_id,
            channel_id=venue.channel_id,
            parent_id=venue.outer_id,
            language=visit.words.language,
            plan=draft.plan,
        )
        await self.app.activities.open(night)

    async def _change(self, visit: Visit, control: Control, change: Change, done: str) -> None:
        night, edition = await self._night(visit, control)
        try:
            night = await self.app.activities.change(Night, night.id, lambda now: change(now, edition))
            notice = done
        except Refusal as refusal:
            notice = visit.explain(refusal)
        await self._show(visit, night, notice, stale=edition != night.edition)

    async def _night(self, visit: Visit, control: Control) -> tuple[Night, int]:
        night_id, edition, *_ = control.argument.split(".")
        night = await self.app.activities.get(Night, int(night_id, 16))
        if not _may_see(visit, night):
            raise Refusal("refuse-unknown-activity")
        return night, int(edition)

    async def _to_manage(self, visit: Visit, control: Control) -> Night:
        visit.managed_server()
        night, _ = await self._night(visit, control)
        nights.require_current(night, night.edition)
        return night

    async def _coming(self, visit: Visit) -> list[Night]:
        if visit.interaction.guild_id is None:
            raise Refusal("refuse-opponents-in-dm")
        found = await self.app.activities.in_guild(Night, visit.interaction.guild_id)
        return sorted((n for n in found if n.coming and _may_see(visit, n)), key=lambda n: n.plan.start)

    async def _require_room(self, visit: Visit) -> None:
        if len(await self._coming(visit)) >= MOST_NIGHTS:
            raise Refusal("refuse-too-many-nights", most=MOST_NIGHTS)

    async def _show(
        self, visit: Visit, night: Night | None, notice: str = "", *, stale: bool = False
    ) -> None:
        manages = visit.person.organiser
        if night is not None and night.coming:
            screen = night_screen(visit.words, night, visit.person.id, manages=manages)
            if visit.tapped_in_public and not stale:
                screen = replace(screen, embed=None)  # The post says it all.
        else:
            screen = nights_screen(visit.words, (await self._coming(visit))[:MOST_NIGHTS], manages=manages)
        await visit.go_to(screen.with_notice(notice))

    async def _show_draft(self, visit: Visit, draft: NightDraft) -> None:
        if night := await self.app.activities.find(Night, draft.night):
            channel_id, outer_id = night.channel_id, night.parent_id
        else:
            channel_id, outer_id, _ = await venue_here(visit)
        parent_id = (await self.app.servers.get(visit.interaction.guild_id)).parent_for(outer_id)
        now = self.app.wall_clock()
        await visit.go_to(draft_screen(visit.words, draft, now, channel_id=channel_id, parent_id=parent_id))


def _may_see(visit: Visit, night: Night) -> bool:
    in_reach = visit.person.organiser or visit.can_see(night.channel_id)
    return night.guild_id == visit.interaction.guild_id and in_reach
