"""A server may let the bot ping one role, at most once an hour for each kind of occasion."""

from dataclasses import dataclass
from typing import Literal

from bot.storage.clock import WallClock
from bot.storage.preferences import PreferenceStore, RolePing, ServerPreferences

SECONDS_BETWEEN_PINGS = 3600

Kind = Literal["table", "night"]
"""Each kind has its own hour, so that an open table cannot use up a game night's ping."""


@dataclass
class RolePings:
    _servers: PreferenceStore[ServerPreferences]
    _wall_clock: WallClock

    async def claim(self, guild_id: int, kind: Kind, occasion: str) -> int | None:
        """Return the role, if there is one and it may be pinged now. Then post `screen.calling(role)`.

        The same `occasion` gets the role again within the hour, so a post that is repeated after a crash
        is the same post. Give it a fixed identity in `Messages.post`, and it pings once.
        """
        now = self._wall_clock()

        def claimed(server: ServerPreferences) -> ServerPreferences:
            if server.ping_role is None or now < next_ping_at(server, kind):
                return server
            return server.but(last_pings=server.last_pings | {kind: RolePing(at=now, occasion=occasion)})

        server = await self._servers.update(guild_id, claimed)
        last = server.last_pings.get(kind)
        return server.ping_role if last is not None and last.occasion == occasion else None


def next_ping_at(server: ServerPreferences, kind: Kind) -> float:
    """Return the time on the wall clock from which the role may be pinged again."""
    return server.last_pings[kind].at + SECONDS_BETWEEN_PINGS if kind in server.last_pings else 0
