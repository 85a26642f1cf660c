"""Choose the screen that a person's private panel shows."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from bot.table.model import Status, Table
from bot.ui.screens.leaving import away_screen
from bot.ui.screens.lobby import lobby_screen
from bot.ui.screens.mode import Viewer, screens_of
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.parts import whereabouts
from bot.ui.screens.requests import open_request
from bot.ui.screens.result import ending_screen, result_pointer_screen
from bot.ui.screens.screen import Screen
from bot.ui.screens.waiting import rest_buttons, rest_line
from bot.ui.text import Words
from bot.ui.text.markup import lines
from engine.advice import Offer

_MOST_ROWS = 5


class Reader(NamedTuple):
    user: int
    words: Words
    pictures: bool
    tips: bool
    full_text: bool = False
    """This is true if they chose full text.

    If not, `pictures` is false only where the server turned them off.
    """
    beneath_board: bool = False
    """This is true if their panel stands beneath the board, which already shows the table."""
    channel_id: int | None = None
    """This is the server's channel in which they read their panel. It is None in a DM."""

    def adapted(self, screen: Screen) -> Screen:
        if self.full_text:
            return screen.in_full_text()
        if self.beneath_board and screen.picture is not None and screen.picture.may_lag:
            return replace(screen, picture=None, full_text=None)
        return screen if self.pictures else screen.without_picture()


def private_key(table: Table, reader: Reader) -> Hashable:
    """Return a key that changes whenever the panel needs redrawing.

    A waiting player's key changes only with their hand, which saves an edit for every other move.
    """
    seat = table.seat_played_by(reader.user)
    if table.status is Status.LOBBY:
        moment: Hashable = table.revision
    elif table.status is not Status.PLAYING or seat is None:
        own = table.seat_of(reader.user)
        moment = own is not None and (table.seats[own], table.history.exits)
    elif seat == table.game.active:
        moment = "turn", table.step, table.clock.nudges, table.has_clock and table.clock.wall_offset
    else:
        moment = (
            "waiting",
            table.game.players[seat].hand,
            table.overdue and (table.clock.nudges, table.game.turn),
        )
    news = (
        screens_of(table).notice(reader.words),
        table.requests.claim,
        table.requests.stop_vote,
        table.requests.pause_vote,
        table.clock.rest and (table.clock.rest, table.clock.wall_offset),
    )
    # A panel is not redrawn only because the board above it has gone.
    anywhere = reader._replace(beneath_board=False, channel_id=None)
    return table.id, table.status, table.channel_id, news, anywhere, moment


def private_screen(table: Table, reader: Reader, offers: list[Offer] | None = None) -> Screen:
    words, seat = reader.words, table.seat_played_by(reader.user)
    if not table.is_open:
        screen = _ending(table, reader)
    elif table.status is Status.LOBBY:
        screen = replace(lobby_screen(words, table), content=whereabouts(words, table), ping=())
    elif seat is None:
        screen = away_screen(words, table.but(play=None), reader.user)
    else:
        tips = reader.tips and table.mode.gives_tips
        scene = table.seen_from(seat)._replace(offers=offers)
        screen = screens_of(table).panel(words, scene) or panel_screen(words, scene, tips=tips)
    return as_panel(_with_table_news(words, table, seat, screen), table, reader)


def _ending(table: Table, reader: Reader) -> Screen:
    words, own = reader.words, table.seat_of(reader.user)
    if (
        table.status is Status.FINISHED
        and reader.channel_id is not None
        and reader.channel_id == table.channel_id
    ):
        return result_pointer_screen(words, table, own)
    screen = ending_screen(words, table, Viewer(own, in_dm=reader.channel_id is None))
    return replace(screen, content=lines(whereabouts(words, table), screen.content))


def _with_table_news(words: Words, table: Table, seat: int | None, panel: Screen) -> Screen:
    """Add the table's notice, open request and pause to the panel, since not everyone watches the board.

    If the panel has no room for the buttons, the player answers on the board or with the command.
    """
    asked = open_request(words, table)
    panel = panel.with_notice(screens_of(table).notice(words) if table.is_open else "")
    if not asked.text and table.clock.rest is None:
        return panel
    # Someone who has agreed is offered only the button that takes it back.
    answers = asked.buttons if seat in (None, *asked.seats) else asked.buttons[1:]
    rows = [row for row in (*panel.rows, [*answers, *rest_buttons(words, table, seat)]) if row]
    news = lines(rest_line(words, table.seen_from(None)), asked.text)
    return replace(panel, rows=rows[:_MOST_ROWS]).with_notice(news)


def as_panel(screen: Screen, table: Table, reader: Reader) -> Screen:
    """Let a screen stand in the panel's place, undisturbed until the panel itself would change."""
    return replace(reader.adapted(screen), key=private_key(table, reader))
