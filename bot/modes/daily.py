"""The daily deal: a private solo table, dealt from the day's seed."""

from datetime import UTC, date, datetime, time, timedelta

from bot.tables import lobby
from bot.tables.model import Mode, Person, Seat, Status, Table
from engine import CardSet


def end_of(day: date) -> int:
    return int(datetime.combine(day + timedelta(days=1), time(), UTC).timestamp())


def new_try(person: Person, guild_id: int | None, day: date, seed: int, cards: CardSet) -> Table:
    table = Table(
        id=lobby.new_table_id(),
        mode=Mode.DAILY,
        day=day,
        guild_id=guild_id,
        channel_id=None,
        host=person.id,
        seats=(Seat(user=person.id, name=person.name),),
        cards=cards,
    )
    return lobby.deal(table, seed)


def give_up(table: Table) -> Table:
    return table.but(status=Status.ABANDONED) if table.is_open else table
