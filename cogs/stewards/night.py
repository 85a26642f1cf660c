"""A game night at work: the check-in, the role's ping, and the tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.application.app import App
from bot.club import night as nights
from bot.club.night import Night, Seating
from bot.delivery.stewards import Steward
from bot.tables.model import Pace, Seat
from bot.ui.screens.night import night_posts
from bot.ui.screens.post import Post
from bot.ui.text import words_in
from cogs.stewards.seating import open_table, unseatable


@dataclass
class NightSteward(Steward[Night]):
    kind = Night
    _app: App

    async def work(self, activity: Night) -> None:
        await self._app.activities.carry_out(Night, activity.id, self._next_step)

    async def posts(self, activity: Night) -> Sequence[Post]:
        return night_posts(activity)

    async def _next_step(self, night: Night) -> Night:
        """One table at a time, so that a tap never waits behind them all."""
        if night.seatings:
            await self._open(night, night.seatings[0])
            return night.but(seatings=night.seatings[1:])
        now = self._app.now()
        here = [guest.user for guest in night.guests if guest.here and now.wall >= night.begins]
        night = nights.advanced(night, now, await unseatable(self._app, night.guild_id, here))
        if night.wants_role:
            role = await self._app.role_pings.claim(night.guild_id, "night", f"{night.id}:{night.post_name}")
            return night.but(role=role, role_claimed_for=night.post_name)
        return night

    async def _open(self, night: Night, seating: Seating) -> None:
        """Someone whose only opponent has dropped out since the draw gets an AI."""
        unfit = await unseatable(self._app, night.guild_id, (guest.user for guest in seating.guests))
        if people := [Seat(user=g.user, name=g.name) for g in seating.guests if g.user not in unfit]:
            await open_table(
                self._app,
                seating.table_id,
                people,
                ais=int(len(people) == 1),
                guild_id=night.guild_id,
                parent_id=night.parent_id,
                name=words_in(night.language)("night-title"),
                pace=Pace.LIVE,
                language=night.language,
            )
