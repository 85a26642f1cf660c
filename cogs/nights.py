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
from bot.interactions.context import Context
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
    @subcommand("admin night", Tap.NIGHT_PLAN, zone=suggest_zones)
    async def night(
        self,
        ctx: Context,
        when: str | None = None,
        zone: str | None = None,
        weekly: bool = False,
        size: app_commands.Range[int, 2, 5] = 4,
    ) -> None:
        await self._plan(ctx, TypedPlan(when or _USUAL_TIME, weekly, size), zone)

    @on_tap(Tap.NIGHT_ZONE)
    async def tap_zone(self, ctx: Context, control: Control) -> None:
        await self._plan(ctx, TypedPlan.parse(control.argument), ctx.values[0])

    @on_tap(Tap.NIGHT_DRAFT)
    async def tap_draft(self, ctx: Context, control: Control) -> None:
        ctx.managed_server()
        await self._show_draft(ctx, await asyncio.to_thread(NightDraft.parse, control.argument, *ctx.values))

    @on_tap(Tap.NIGHT_CHANGE)
    async def tap_change(self, ctx: Context, control: Control) -> None:
        night = await self._to_manage(ctx, control)
        await self._show_draft(ctx, NightDraft(night.id, night.edition, night.plan))

    @on_tap(Tap.NIGHT_SAVE)
    async def tap_save(self, ctx: Context, control: Control) -> None:
        guild_id, now = ctx.managed_server(), self.core.wall_clock()
        draft = await asyncio.to_thread(NightDraft.parse, control.argument)
        if await self.core.activities.find(Night, draft.night) is None:
            await self._announce(ctx, draft)
        await self.core.servers.change(guild_id, zone=draft.plan.zone)
        await self._change(
            ctx,
            control,
            lambda night, edition: nights.replan(night, draft.plan, edition, now),
            ctx.words("night-saved"),
        )

    @on_tap(Tap.NIGHT_ASK_OFF)
    async def tap_ask_off(self, ctx: Context, control: Control) -> None:
        await ctx.reply.go_to(call_off_confirmation(ctx.words, await self._to_manage(ctx, control)))

    @on_tap(Tap.NIGHT_OFF, Tap.NIGHT_SKIP)
    async def tap_off(self, ctx: Context, control: Control) -> None:
        ctx.managed_server()
        night, _ = await self._night(ctx, control)
        for_good = control.tap is Tap.NIGHT_OFF
        done = ctx.words("night-discontinued" if for_good and night.plan.weekly else "night-called-off")
        off = partial(nights.call_off, now=self.core.wall_clock(), for_good=for_good)
        await self._change(ctx, control, off, done)

    @on_tap(Tap.NIGHTS)
    async def tap_nights(self, ctx: Context, _control: Control) -> None:
        await self._show(ctx, None)

    @on_tap(Tap.NIGHT)
    async def tap_night(self, ctx: Context, control: Control) -> None:
        night, _ = await self._night(ctx, control)
        await self._show(ctx, night)

    @on_tap(Tap.NIGHT_JOIN, Tap.NIGHT_HERE)
    async def tap_join(self, ctx: Context, control: Control) -> None:
        require_may_play(await self.core.servers.get(ctx.interaction.guild_id), ctx.person.id)
        user, done = ctx.person.id, ctx.words("night-you-signed-up")
        if here := control.tap is Tap.NIGHT_HERE:
            await self.core.tables.require_room(user)
            await seating.require_not_reserved(self.core, (await self._night(ctx, control))[0], user)
            busy = await seating.is_in_live_game(self.core, user)
            done = ctx.words("night-finish-first" if busy else "night-you-are-here")
        await ctx.sit_down()
        await self._change(
            ctx,
            control,
            lambda night, edition: nights.sign_up(night, ctx.person, edition, here=here),
            done,
        )
        await seating.wake_queues_of(self.core, [user])

    @on_tap(Tap.NIGHT_LEAVE)
    async def tap_leave(self, ctx: Context, control: Control) -> None:
        user = ctx.person.id
        await self._change(
            ctx,
            control,
            lambda night, edition: nights.withdraw(night, user, edition),
            ctx.words("night-you-left"),
        )

    async def _plan(self, ctx: Context, wish: TypedPlan, zone_typed: str | None) -> None:
        """Show the draft, or first ask for the zone if it is not known."""
        server, now = await self.core.servers.get(ctx.managed_server()), self.core.wall_clock()
        await venue_here(ctx)
        await self._require_room(ctx)
        try:
            typed = await asyncio.to_thread(read_time_in, wish.when, now, zone_typed or server.zone)
        except UnclearZone as unclear:
            alike = [place.zone for place in await asyncio.to_thread(zones_like, unclear.zone)]
            question = zone_question(ctx.words, wish._replace(when=unclear.time), now, alike)
            await ctx.reply.go_to(question.with_notice(ctx.explain(unclear) if unclear.zone else ""))
            return
        assert typed.zone is not None
        plan = Plan.at(typed.local, typed.zone, weekly=wish.weekly or typed.weekly, size=wish.size)
        nights.require_ahead(plan, now)
        await self._show_draft(ctx, NightDraft(new_table_id(), 0, plan))

    async def _announce(self, ctx: Context, draft: NightDraft) -> None:
        guild_id, venue = ctx.managed_server(), await venue_here(ctx)
        nights.require_ahead(draft.plan, self.core.wall_clock())
        await self._require_room(ctx)
        night = Night(
            id=draft.night,
            guild_id=guild_id,
            channel_id=venue.channel_id,
            parent_id=venue.outer_id,
            language=ctx.words.language,
            plan=draft.plan,
        )
        await self.core.activities.open(night)

    async def _change(self, ctx: Context, control: Control, change: Change, done: str) -> None:
        night, edition = await self._night(ctx, control)
        try:
            night = await self.core.activities.change(Night, night.id, lambda now: change(now, edition))
            notice = done
        except Refusal as refusal:
            notice = ctx.explain(refusal)
        await self._show(ctx, night, notice, stale=edition != night.edition)

    async def _night(self, ctx: Context, control: Control) -> tuple[Night, int]:
        night_id, edition, *_ = control.argument.split(".")
        night = await self.core.activities.get(Night, int(night_id, 16))
        if not _may_see(ctx, night):
            raise Refusal("refuse-unknown-activity")
        return night, int(edition)

    async def _to_manage(self, ctx: Context, control: Control) -> Night:
        ctx.managed_server()
        night, _ = await self._night(ctx, control)
        nights.require_current(night, night.edition)
        return night

    async def _coming(self, ctx: Context) -> list[Night]:
        if ctx.interaction.guild_id is None:
            raise Refusal("refuse-opponents-in-dm")
        found = await self.core.activities.in_guild(Night, ctx.interaction.guild_id)
        return sorted((n for n in found if n.coming and _may_see(ctx, n)), key=lambda n: n.plan.start)

    async def _require_room(self, ctx: Context) -> None:
        if len(await self._coming(ctx)) >= MOST_NIGHTS:
            raise Refusal("refuse-too-many-nights", most=MOST_NIGHTS)

    async def _show(
        self, ctx: Context, night: Night | None, notice: str = "", *, stale: bool = False
    ) -> None:
        manages = ctx.person.organiser
        if night is not None and night.coming:
            screen = night_screen(ctx.words, night, ctx.person.id, manages=manages)
            if ctx.reply.tapped_in_public and not stale:
                screen = replace(screen, embed=None)  # The post says it all.
        else:
            screen = nights_screen(ctx.words, (await self._coming(ctx))[:MOST_NIGHTS], manages=manages)
        await ctx.reply.go_to(screen.with_notice(notice))

    async def _show_draft(self, ctx: Context, draft: NightDraft) -> None:
        if night := await self.core.activities.find(Night, draft.night):
            channel_id, outer_id = night.channel_id, night.parent_id
        else:
            channel_id, outer_id, _ = await venue_here(ctx)
        parent_id = (await self.core.servers.get(ctx.interaction.guild_id)).parent_for(outer_id)
        now = self.core.wall_clock()
        await ctx.reply.go_to(draft_screen(ctx.words, draft, now, channel_id=channel_id, parent_id=parent_id))


def _may_see(ctx: Context, night: Night) -> bool:
    in_reach = ctx.person.organiser or ctx.can_see(night.channel_id)
    return night.guild_id == ctx.interaction.guild_id and in_reach
