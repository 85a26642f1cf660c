"""This reads stored tables, and converts those that earlier releases stored.

A migration converts the open tables, because queries look inside their documents. A closed table is converted
each time that it is read. So an upgrade does not rewrite the archive, however large that is.
"""

import json
from collections.abc import Iterable
from typing import Any

from pydantic_core import from_json

from bot.table.model import Mode, Table
from engine import CardSet

Document = dict[str, Any]

# Format 1 kept all of these fields at the top of the document.
_GROUPS = {
    "place": ("guild_id", "channel_id", "channel_name", "parent_id", "thread"),
    "board": ("board_number", "ping", "last_ping"),
    "lobby": ("arranged", "can_call", "host_call", "lobby_news", "invitations", "barred"),
    "clock": (
        *("waiting_since", "called_at", "nudges", "waits", "kept_waiting", "counted_until", "turn_used"),
        *("wall_offset", "rest", "suspension", "pauses", "waited_for"),
    ),
    "requests": ("claim", "stop_vote", "pause_vote"),
    "history": (
        *("exits", "rulings", "skipped_turn", "foreign_turns"),
        *("stopped_by", "stop_agreed", "erased_marks"),
    ),
}
_RENAMED = {"board_number": "number", "lobby_news": "news"}
# A mode of format 1 also told where the game was played. Each becomes a mode and a kind of place.
_MODES = {
    "channel": ("printed", "channel"),
    "direct": ("printed", "dm"),
    "siege": ("siege", "channel"),
    "direct-siege": ("siege", "dm"),
    "league": ("league", "channel"),
    "tutorial": ("tutorial", "panel"),
    "daily": ("daily", "panel"),
    "campaign": ("campaign", "panel"),
}
_MODE_STATE = ("lesson", "tries", "day", "streak", "shared_in")


def read_table(stored: str | bytes, cards: CardSet, modes: Iterable[type[Mode]]) -> Table:
    """Read a stored table of any format, or raise ValueError if it is damaged."""
    return Table.model_validate(_current_document(stored), context={"cards": cards, "modes": modes})


def _current_document(stored: str | bytes) -> Document:
    try:
        document: Document = from_json(stored)
        return _from_format_1(document) if document.get("format") == 1 else document
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError("the document does not have the shape of a table") from error


def upgraded_table(stored: bytes) -> str | None:
    """Serve the migrations as an SQL function. It returns NULL for a damaged document."""
    try:
        return json.dumps(_current_document(stored), ensure_ascii=False, separators=(",", ":"))
    except ValueError:
        return None


def _from_format_1(old: Document) -> Document:
    old["exits"] = [*_unlisted_exits(old), *old.get("exits", ())]
    if (claim := old.get("claim")) and "allowed_by" in claim:
        claim["agreed"] = claim.pop("allowed_by")
    groups = {
        group: {_RENAMED.get(name, name): old.pop(name) for name in names if name in old}
        for group, names in _GROUPS.items()
    }
    groups["lobby"]["calls"] = [*old.pop("earlier_calls", ()), *filter(None, [old.pop("call", None)])]
    name, groups["place"]["kind"] = _MODES[old.get("mode", "channel")]
    # Each mode reads its own fields from these, and ignores the rest.
    mode = {"name": name, "difficulty": old["options"].pop("difficulty", None)}
    mode |= {field: old.pop(field) for field in _MODE_STATE if field in old}
    mode["chapter_id"] = old.pop("chapter", "")
    if fixture := old.pop("fixture", None):
        groups["history"]["late"] = fixture.pop("late", None)
        mode |= {"competition": fixture.pop("league"), **fixture}
    return old | groups | {"format": 2, "mode": mode}


def _unlisted_exits(old: Document) -> list[Document]:
    """The first release did not list the players who had left their seats."""
    listed = {each["seat"] for each in old.get("exits", ())}
    return [
        {"seat": at, "turn": 0, "final": seat["user"] != seat["starter"]}
        for at, seat in enumerate(old["seats"])
        if seat.get("starter") not in (None, None if seat["ai"] else seat["user"]) and at not in listed
    ]
