"""A lobby's call for players."""

from bot.table.lobby import has_room_for
from bot.table.model import Status, Table
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.parts import channel_link, control
from bot.ui.screens.screen import Button, Screen, Style
from bot.ui.text import Words, words_in

_A_STRANGER = 0


def wants_players(table: Table) -> bool:
    in_public = table.status is Status.LOBBY and table.channel_id is not None
    return table.lobby.can_call and in_public and has_room_for(table, _A_STRANGER)


def call_buttons(words: Words, table: Table) -> list[Button]:
    button = Button(words("button-call-players"), control(table, Tap.CALL_PLAYERS), emoji="📣")
    return [button] if wants_players(table) else []


def call_screen(table: Table, *, with_link: bool) -> Screen:
    """A call that is posted away from the lobby has a link to it."""
    words = words_in(table.options.language)
    join = Button(words("button-join"), Control(Tap.JOIN_LISTED, table.id), Style.PRIMARY)
    link = [Button(words("button-open-link"), channel_link(table))] if with_link else []
    return Screen(words("call-for-players", pace=table.options.pace), rows=[[join, *link]])
