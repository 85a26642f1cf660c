"""A server's settings decide who may play there, and in which channels."""

from collections.abc import Collection

from bot.storage.preferences import ServerPreferences
from bot.table.model import Table
from bot.table.refusal import Refusal

_MOST_PLACES_NAMED = 5


def require_may_play(server: ServerPreferences, user: int, where: Collection[int | None] = ()) -> None:
    """`where` is a channel's id, and for a thread its parent's too. Without it, only the person is judged.

    `Tables` asks this for every seat that is taken. Ask it yourself before promising one, as at a sign-up,
    and leave out whoever is in `server.barred` when the time comes.
    """
    if user in server.barred:
        raise Refusal("refuse-barred-from-play")
    if where and not server.allows(where):
        named = [place for place in (server.forum_id, *server.places) if place][:_MOST_PLACES_NAMED]
        raise Refusal("refuse-not-a-place", places=" ".join(f"<#{place}>" for place in named))


def require_admitted(server: ServerPreferences, before: Table | None, after: Table) -> None:
    """A change of the settings disturbs no game that is open already: only newcomers are judged."""
    opened_here = before is None and after.channel_id is not None
    for user in newcomers(before, after):
        if before is not None and user in before.players and user != before.host and user in server.barred:
            raise Refusal("refuse-barred-guest", number=(before.seat_of(user) or 0) + 1)
        require_may_play(server, user, (after.channel_id, after.place.parent_id) if opened_here else ())


def newcomers(before: Table | None, after: Table) -> set[int]:
    """List those who take a seat by this change. When a lobby is started, all of its people do."""
    if not after.place.is_shared:
        return set()
    # A lobby that is dealt because it got no thread has nobody to tell of a refusal.
    if before is not None and before.play is None and after.play is not None and not before.awaits_thread:
        return _sitting_or_asking(after)
    return _sitting_or_asking(after) - (set() if before is None else _sitting_or_asking(before))


def _sitting_or_asking(table: Table) -> set[int]:
    users = {seat.user for seat in table.seats} | {
        table.requests.claim.user if table.requests.claim else None
    }
    return {user for user in users if user is not None}
