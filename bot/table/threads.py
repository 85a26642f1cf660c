"""A table can have its board in a thread of its own, which is made after the table is stored."""

import hashlib
import secrets
from collections.abc import Sequence

from bot.table import lobby, seats
from bot.table.draws import Drawing, card_fields
from bot.table.model import MINUTE, Lobby, Options, Pace, Place, Seat, Status, Table, ThreadState
from engine import CardSet

GUESTS_WAIT = 10 * MINUTE
"""People who said that they are here are taken to wait this long for a live game's table."""
_LONGEST_NAME = 100


def table_id_for(*record: object) -> int:
    """Derive a stable id from a record, such as `("league", league.id, round, pairing)`.

    One part should be random, so that a button from another database never names the table.
    """
    return int.from_bytes(hashlib.sha256(repr(record).encode()).digest()[:6])


def thread_table(
    table_id: int,
    *,
    guild_id: int,
    parent_id: int,
    name: str,
    seated: Sequence[Seat],
    options: Options,
    cards: CardSet | Drawing,
) -> Table:
    """Build a lobby for people whom the bot seats without an interaction. Pass it to `Tables.open_once`.

    `parent_id` is a channel or forum: see `ServerPreferences.parent_for`. The table's job makes
    the thread there, once, and the first board mentions every player. Until then `channel_id` is None,
    no DM goes out and no clock runs. If no thread can be had, see `without_thread`.
    """
    table = Table(
        id=table_id,
        place=Place(guild_id=guild_id),
        host=next(seat.user for seat in seated if seat.user is not None),
        lobby=Lobby(arranged=True),
        seats=tuple(seated),
        **card_fields(cards, options),
    )
    return in_new_thread(table, parent_id, name)


def begun(table: Table) -> Table:
    """Deal with the seats in their present order. The players did not choose it, so the game is rated."""
    return lobby.deal(table, secrets.randbits(128))


def in_new_thread(table: Table, parent_id: int, name: str) -> Table:
    ending = f" · {tag_of(table)}"
    # Discord counts in UTF-16.
    cut = " ".join(name.split()).encode("utf-16-le")[: 2 * (_LONGEST_NAME - len(ending))]
    name = cut.decode("utf-16-le", errors="ignore") + ending
    return table.with_place(
        channel_id=None, channel_name=name, parent_id=parent_id, thread=ThreadState.WANTED
    )


def tag_of(table: Table) -> str:
    """Return the tag that ends the thread's name, by which the thread is found again after a crash."""
    return f"{table.id % 16**5:05x}"


def housed(table: Table, thread_id: int) -> Table:
    return table.with_place(channel_id=thread_id, thread=ThreadState.MADE) if table.awaits_thread else table


def after_outage(table: Table, wall_offset: float) -> Table:
    """Abandon a live game whose thread was long delayed by an outage, since its people have gone.

    A league's game does open, because its round gets back the time that was lost.
    """
    lost = 0 if table.clock.wall_offset is None else wall_offset - table.clock.wall_offset
    live = table.lobby.arranged and table.options.pace is Pace.LIVE and not table.mode.is_official
    return table.closed(Status.ABANDONED) if live and table.awaits_thread and lost > GUESTS_WAIT else table


def without_thread(table: Table, cause: ThreadState) -> Table:
    """Move the game to private panels. A lobby has none, so it begins if it has two people, or closes."""
    if not table.awaits_thread:
        return table
    if table.status is Status.LOBBY and len(table.players) > 1:
        table = lobby.dealt(table)
    return seats.lose_channel(table).with_place(thread=cause)
