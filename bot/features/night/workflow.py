"""A game night's workflow opens the check-in, claims the role's ping, and opens the tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce

from bot.club.seating import departed, open_table, unavailable_users
from bot.core import Core
from bot.features.night import model as nights
from bot.features.night.model import Night
from bot.features.night.screens import night_posts
from bot.jobs.workflow import Workflow
from bot.table.language import Language
from bot.table.model import Pace, Seat
from bot.ui.screens.post import Post
from bot.ui.text import words_in


@dataclass
class NightWorkflow(Workflow[Night]):
    kind = Night
    _core: Core

    async def work(self, night: Night, /) -> None:
        starting = night.called is not None and self._core.wall_clock() >= night.begins
        gone = await departed(self._core, night.guild_id, [guest.user for guest in night.guests if starting])
        await self._core.activities.carry_out(Night, night.id, partial(self._next_step, gone=gone))

    async def posts(self, night: Night, /) -> Sequence[Post]:
        return night_posts(
            nights.without_old_news(night, self._core.wall_clock()), await self._language(night)
        )

    async def _next_step(self, night: Night, gone: set[int]) -> Night:
        """One table is opened at a time, so that a tap never waits behind them all."""
        if night.seatings:
            async with self._core.tables.seating:
                return await self._open_next_table(night)
        night, now = reduce(Night.without, gone, night), self._core.now()
        here = [guest.user for guest in night.guests if guest.here and now.wall >= night.begins]
        night = nights.advanced(night, now, await unavailable_users(self._core, night, here, Pace.LIVE))
        if night.wants_role:
            role = await self._core.role_pings.claim(night.guild_id, "night", f"{night.id}:{night.post_name}")
            return night.but(role=role, role_claimed_for=night.post_name)
        return night

    async def _open_next_table(self, night: Night) -> Night:
        """Someone whose only opponent has dropped out since the draw gets an AI."""
        seating = night.seatings[0]
        if await self._core.tables.store.has(seating.table_id):  # It was opened just before a crash.
            return nights.with_table_opened(night, {})
        if nights.is_too_late_to_seat(night, self._core.wall_clock()):
            return nights.with_seatings_called_off(night)
        unavailable = await unavailable_users(
            self._core, night, (guest.user for guest in seating.guests), Pace.LIVE
        )
        if people := [Seat(user=g.user, name=g.name) for g in seating.guests if g.user not in unavailable]:
            language = await self._language(night)
            await open_table(
                self._core,
                seating.table_id,
                people,
                ais=int(len(people) == 1),
                guild_id=night.guild_id,
                parent_id=night.parent_id,
                name=words_in(language)("night-title"),
                draw=seating.draw,
                pace=Pace.LIVE,
                language=language,
            )
        return nights.with_table_opened(night, unavailable)

    async def _language(self, night: Night) -> Language:
        return (await self._core.servers.get(night.guild_id)).language or night.language
