"""A finished table as a record file."""

from bot.modes import mode_of
from bot.tables.model import Table
from bot.tables.outcome import script_of
from engine.records import RecordSeat, record_of, record_text


def record_file(table: Table) -> bytes:
    seats = [RecordSeat(name=seat.name, ai=seat.ai or "") for seat in table.seats]
    return record_text(record_of(script_of(table), seats, hints=mode_of(table).allows_hints(table))).encode()
