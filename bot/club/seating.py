"""The queue, game nights and leagues seat people who agreed to a game earlier by these rules."""

import secrets
from collections.abc import Iterable, Sequence

from bot.club.unavailability import Unavailability
from bot.core import Core
from bot.documents.activity import Activity
from bot.interactions.card_sets import default_cards
from bot.table import lobby, threads
from bot.table.draws import for_occasion
from bot.table.language import Language
from bot.table.model import MINUTE, Pace, Seat, Status, Table
from bot.table.refusal import Refusal

_IDLE_SECONDS = 30 * MINUTE
"""A live game with no turn clock stays open for a day, long after its players have walked away."""


async def departed(core: Core, guild_id: int, users: Iterable[int]) -> set[int]:
    """Ask Discord who has left the server. Each takes a request, so hold no lock meanwhile.

    They are asked about one at a time, because several requests at once overrun the route's rate limit.
    """
    return {user for user in users if await core.members.is_gone(guild_id, user)}


async def unavailable_users(
    core: Core, activity: Activity, users: Iterable[int], pace: Pace
) -> dict[int, Unavailability]:
    """Find who cannot be seated now. Hold `core.tables.seating` from here until their table is open."""
    barred, found = (await core.servers.get(activity.guild_id)).barred, {}
    for user in users:
        if user in barred:
            found[user] = Unavailability.BARRED
        elif pace is Pace.LIVE and await is_in_live_game(core, user):
            found[user] = Unavailability.IN_LIVE_GAME
        elif not await core.tables.store.has_room(user):
            found[user] = Unavailability.TOO_MANY_GAMES
    return found


async def live_games(core: Core, user: int) -> list[Table]:
    tables = await core.tables.of_user(user)
    return [
        table for table in tables if is_live(table) and user in table.players and not table.clock.suspension
    ]


def is_live(table: Table) -> bool:
    """The tutorial and the daily deal have no pace, so they may fill the time in a queue."""
    paced = table.place.is_shared or table.place.is_dm
    return paced and table.status is Status.PLAYING and table.options.pace is Pace.LIVE


async def is_in_live_game(core: Core, user: int) -> bool:
    """Say whether a clock or another person waits for their moves. A game against the AI alone can wait."""
    return any(
        table.has_clock
        or (len(table.players) > 1 and core.clock.now() < table.clock.waiting_since + _IDLE_SECONDS)
        for table in await live_games(core, user)
    )


async def is_reserved(core: Core, activity: Activity, user: int) -> bool:
    """Say whether some other activity has promised them a seat in a live game."""
    return any(other.id != activity.id for other in await core.activities.reserving(user))


async def require_not_reserved(core: Core, activity: Activity, user: int) -> None:
    if await is_reserved(core, activity, user):
        raise Refusal("refuse-seat-reserved")


async def wake_activities_of(core: Core, users: Iterable[int]) -> None:
    """Have each open activity of these people, such as a queue, look again at whether they are free."""
    for user in users:
        for activity_id in await core.activities.store.naming(user, only_open=True):
            core.activity_jobs.wake(activity_id)


async def open_table(
    core: Core,
    table_id: int,
    people: Sequence[Seat],
    *,
    ais: int,
    guild_id: int,
    parent_id: int,
    name: str,
    draw: int,
    pace: Pace,
    language: Language,
) -> None:
    """Seat people in random order, with the turn clock on since they may be strangers. It can be repeated.

    If the server's cards are a pool, tables with the same `draw` get the same cards from it.
    """
    server = await core.servers.get(guild_id)
    options = server.options(language).but(pace=pace, turn_clock=True, seat_bonus=server.seat_bonus)
    seats = [*people, *(Seat().with_ai(lobby.usual_ai(options.level, is_first=n == 0)) for n in range(ais))]
    table = threads.thread_table(
        table_id,
        guild_id=guild_id,
        parent_id=server.parent_for(parent_id),
        name=name,
        seated=secrets.SystemRandom().sample(seats, len(seats)),
        options=options,
        cards=for_occasion(await default_cards(core, guild_id), draw),
    )
    await core.tables.open_once(threads.begun(table))
