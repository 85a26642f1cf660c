"""Choose the screen that a table's public message shows."""

from collections.abc import Hashable
from dataclasses import replace

from bot.table.model import Status, Table
from bot.ui.screens.board import board_screen
from bot.ui.screens.lobby import lobby_screen
from bot.ui.screens.mode import Viewer
from bot.ui.screens.result import ending_screen
from bot.ui.screens.screen import Screen
from bot.ui.screens.waiting import with_absent_called
from bot.ui.text import words_in


def public_key(table: Table, *, pictures: bool) -> Hashable:
    return table.id, table.revision, pictures


def public_screen(table: Table, *, pictures: bool) -> Screen:
    words = words_in(table.options.language)
    if table.status is Status.LOBBY:
        screen = lobby_screen(words, table)
    elif table.status is Status.PLAYING:
        scene = table.seen_from(None)
        screen = with_absent_called(words, scene, board_screen(words, scene))
    else:
        screen = ending_screen(words, table, Viewer())
    return replace(screen if pictures else screen.without_picture(), key=public_key(table, pictures=pictures))
