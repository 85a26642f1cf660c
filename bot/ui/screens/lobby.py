"""The lobby."""

from dataclasses import replace

from bot.modes import mode_of
from bot.tables.model import LobbyNews, Table, Verdict
from bot.tables.stakes import rating_verdict
from bot.ui.screens.calling import call_buttons
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.parts import control, safe_names, seat_names
from bot.ui.screens.screen import GOLD, Button, Embed, Menu, Option, Row, Screen, Style, note
from bot.ui.text import Words
from bot.ui.text.markup import lines, plain
from engine.ai import Level
from engine.state import MAX_PLAYERS

REMOVE = "remove"
RANDOM_ORDER = "random"
HINTS, SEAT_BONUS = "hints", "seat-bonus"


def lobby_screen(words: Words, table: Table) -> Screen:
    options, full = table.options, table.is_full
    embed = Embed(
        title=words("game-title"),
        text=words("lobby-invitation"),
        fields=[
            (words("lobby-seats", taken=len(table.seats), most=MAX_PLAYERS), _seats(words, table)),
            (words("lobby-options"), _terms(words, table)),
        ],
        footer=words("lobby-footer"),
        colour=GOLD,
    )
    main_row = [
        Button(words("button-join"), control(table, Tap.JOIN), Style.PRIMARY, disabled=full),
        Button(words("button-leave"), control(table, Tap.LEAVE)),
        Button(words("button-add-ai"), control(table, Tap.ADD_AI), disabled=full),
        Button(words("button-start"), control(table, Tap.START), Style.SUCCESS),
        *([Button(words("button-not-yet"), control(table, Tap.NOT_YET))] if table.host_call else ()),
    ]
    # Someone who plays alone always has hints, so there is nothing to switch.
    hints = Button(
        words("button-hints", on=int(mode_of(table).allows_hints(table))),
        control(table, Tap.OPTION, HINTS),
        disabled=len(table.players) < 2 and not options.hints,
    )
    bonus = Button(
        words("button-seat-bonus", on=int(options.seat_bonus)), control(table, Tap.OPTION, SEAT_BONUS)
    )
    rows = [
        _seat_menu(words, table),
        _order_menu(words, table),
        [hints, bonus],
        [*go_to(words, Tap.TUTORIAL, Tap.GUIDE), *call_buttons(words, table)],
        main_row,
    ]
    if not mode_of(table).shared:
        return Screen(embed=replace(embed, footer=""), rows=[_without_company(row) for row in rows])
    news, concerned = _news(words, table)
    ping = concerned if table.ping else []
    mentions = " ".join(f"<@{user}>" for user in ping)
    return Screen(mentions, embed, rows, ping=ping, note=note(news, colour=GOLD))


def _without_company(row: Row) -> Row:
    """Nobody can join, and the one player has hints anyway."""
    if isinstance(row, Menu):
        return row
    return [button for button in row if not _is_for_company(button.control)]


def _is_for_company(control: Control | str) -> bool:
    if isinstance(control, str):
        return False
    return control.tap is Tap.JOIN or (control.tap is Tap.OPTION and control.argument != SEAT_BONUS)


def _news(words: Words, table: Table) -> tuple[str, list[int]]:
    """What must be read now, and by whom."""
    if table.host is None or (place := table.seat_of(table.host)) is None:
        return "", []
    host, pace = safe_names(words, table)[place], table.options.pace
    if (call := table.host_call) is not None:
        guest = call.user in table.players
        return words("lobby-host-called" if guest else "lobby-host-sought", name=host, pace=pace), [
            table.host
        ]
    if table.lobby_news is LobbyNews.NEW_HOST:
        return words("lobby-new-host", name=host), [table.host]
    guests = [user for user in table.players if user != table.host]
    return (words("lobby-new-terms"), guests) if table.lobby_news and guests else ("", [])


def _seats(words: Words, table: Table) -> str:
    entries = []
    for place, (seat, name) in enumerate(zip(table.seats, safe_names(words, table), strict=True), 1):
        entry = (
            words("lobby-host", name=name)
            if seat.user == table.host
            else f"{'🤖' if seat.ai else '👤'} {name}"
        )
        entries.append(f"`{place}` {entry}" if table.options.chosen_order else entry)
    return lines(*entries)


def _terms(words: Words, table: Table) -> str:
    verdict = rating_verdict(table, len(table.players))
    return lines(
        words(f"lobby-pace-{table.options.pace}") if mode_of(table).shared else "",
        "" if table.standard else words("lobby-cards", name=plain(table.cards.name)),
        words("lobby-seat-bonus") if table.options.seat_bonus else "",
        words("lobby-rated") if verdict is Verdict.RATED else words(f"verdict-{verdict}"),
    )


def _seat_menu(words: Words, table: Table) -> Row:
    options = []
    for place, (seat, name) in enumerate(zip(table.seats, seat_names(words, table), strict=True)):
        if seat.ai is not None:
            options += [
                Option(
                    words("lobby-set-level", name=name, level=words(f"choice-{level}")), f"{place}.{level}"
                )
                for level in Level
                if level is not seat.ai
            ]
        if seat.user != table.host:
            options.append(Option(words("lobby-remove", name=name), f"{place}.{REMOVE}"))
    return Menu(words("lobby-edit-ai"), control(table, Tap.EDIT_AI), options) if options else []


def _order_menu(words: Words, table: Table) -> Row:
    """First who starts; once that is chosen, any seat to any place."""
    names, tap = seat_names(words, table), control(table, Tap.ORDER)
    if not table.options.chosen_order:
        starters = [
            Option(words("order-move", name=name, place=1), f"{at}.0") for at, name in enumerate(names)
        ]
        return Menu(words("order-is-random"), tap, starters) if len(names) > 1 else []
    moves = [
        Option(words("order-move", name=name, place=to + 1), f"{at}.{to}")
        for to in range(len(names))
        for at, name in enumerate(names)
        if at != to
    ]
    return Menu(words("order-is-chosen"), tap, [Option(words("order-at-random"), RANDOM_ORDER), *moves])
