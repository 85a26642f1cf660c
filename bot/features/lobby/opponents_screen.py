"""This screen lists the server's open tables, and the other ways to meet people."""

from collections.abc import Sequence

from bot.table.model import Table
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style, in_rows
from bot.ui.text import Words
from bot.ui.text.markup import clip, lines, plain
from engine.state import MAX_PLAYERS

WAYS_TO_MEET: tuple[Tap, ...] = (
    Tap.QUEUE,
    Tap.NIGHTS,
    Tap.LEAGUES,
)
"""Each is a destination in `next_steps.py`, and `opponents-<tap>` says in one line what it is."""

_TABLES_LISTED = 6
_FEW_TABLES = 3
"""With more tables than this, the screen has no room to explain the other ways."""
_LONGEST_NAME = 16


def opponents_screen(words: Words, lobbies: Sequence[Table]) -> Screen:
    ways = lines(*(words(f"opponents-{tap}") for tap in WAYS_TO_MEET), words("opponents-invite"))
    embed = Embed(
        title=words("go-opponents"),
        text=ways if len(lobbies) <= _FEW_TABLES else "",
        fields=[(words("open-tables"), listed(words, lobbies, _TABLES_LISTED) or words("open-tables-none"))],
        colour=GOLD,
    )
    rows = [
        *in_rows(join_buttons(words, lobbies[:_TABLES_LISTED]), 4),
        go_to(words, *WAYS_TO_MEET),
        go_to(words, Tap.PLAY, Tap.HOME),
    ]
    return Screen(embed=embed, rows=rows)


def joined_screen(words: Words, table: Table) -> Screen:
    there = Button(words("button-open-link"), parts.channel_link(table))
    return Screen(
        words("joined-in", where=parts.whereabouts(words, table)), rows=[[there, *go_to(words, Tap.HOME)]]
    )


def listed(words: Words, lobbies: Sequence[Table], most: int) -> str:
    more = words("home-more-games", count=len(lobbies) - most) if len(lobbies) > most else ""
    return lines(*(_line(words, table) for table in lobbies[:most]), more)


def join_buttons(words: Words, lobbies: Sequence[Table]) -> list[Button]:
    return [
        Button(_join_label(words, table), Control(Tap.JOIN_LISTED, table.id), Style.PRIMARY)
        for table in lobbies
    ]


def _join_label(words: Words, table: Table) -> str:
    """The name of a thread that the bot made tells nobody whose table it is."""
    if table.place.thread is None:
        return words("button-join-in", channel=clip(table.place.channel_name, _LONGEST_NAME))
    return words("button-join-host", name=clip(parts.host_name(words, table), _LONGEST_NAME))


def _line(words: Words, table: Table) -> str:
    line = words(
        "open-table",
        where=parts.whereabouts(words, table),
        host=plain(clip(parts.host_name(words, table), _LONGEST_NAME)),
        taken=len(table.seats),
        most=MAX_PLAYERS,
        pace=table.options.pace,
    )
    return f"{line} · {words('go-siege')}" if table.mode.cooperative else line
