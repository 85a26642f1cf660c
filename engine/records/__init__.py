"""This package plays finished games back, sums them up, and reads and writes their records."""

from engine.records.checking import verify
from engine.records.format import Record, RecordError, RecordSeat
from engine.records.playback import PlayedTurn, Script, Step, played_turns
from engine.records.reading import parse_record, read_record
from engine.records.summary import BestTurn, Summary, summarise
from engine.records.writing import record_of, record_text

__all__ = [
    "BestTurn",
    "PlayedTurn",
    "Record",
    "RecordError",
    "RecordSeat",
    "Script",
    "Step",
    "Summary",
    "parse_record",
    "played_turns",
    "read_record",
    "record_of",
    "record_text",
    "summarise",
    "verify",
]
