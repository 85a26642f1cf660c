"""Opening a table for people who agreed to one earlier."""

import secrets
from collections.abc import Iterable, Sequence

from bot.application.app import App
from bot.tables import threads
from bot.tables.language import Language
from bot.tables.model import Pace, Seat
from cogs.support.card_sets import default_cards


async def unseatable(app: App, guild_id: int, users: Iterable[int]) -> set[int]:
    """Those who have since been barred, or have taken as many seats as a person may."""
    barred = (await app.servers.get(guild_id)).barred
    return {user for user in users if user in barred or not await app.tables.store.has_room(user)}


async def open_table(
    app: App,
    table_id: int,
    people: Sequence[Seat],
    *,
    ais: int,
    guild_id: int,
    parent_id: int,
    name: str,
    pace: Pace,
    language: Language,
) -> None:
    """In random order and with the turn clock on, since they may be strangers. A repeat does nothing."""
    server = await app.servers.get(guild_id)
    options = server.options(language).but(pace=pace, turn_clock=True)
    seats = [*people, *[Seat(ai=options.level)] * ais]
    table = threads.thread_table(
        table_id,
        guild_id=guild_id,
        parent_id=server.parent_for(parent_id),
        name=name,
        seated=secrets.SystemRandom().sample(seats, len(seats)),
        options=options,
        cards=await default_cards(app, guild_id),
    )
    await app.tables.open_once(threads.begun(table))
