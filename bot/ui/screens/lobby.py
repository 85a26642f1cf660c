"""The lobby."""

from bot.tables.model import Table
from bot.ui.screens.controls import Tap
from bot.ui.screens.parts import control, safe_names, seat_names
from bot.ui.screens.screen import GOLD, Button, Embed, Menu, Option, Row, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import plain
from engine import standard_set
from engine.ai import Level
from engine.state import MAX_PLAYERS

REMOVE_AI = "remove"
HINTS, SEAT_BONUS = "hints", "seat-bonus"


def lobby_screen(words: Words, table: Table) -> Screen:
    options, full = table.options, len(table.seats) >= MAX_PLAYERS
    seats = [
        words("lobby-host", name=name) if seat.user == table.host else f"{'🤖' if seat.ai else '👤'} {name}"
        for seat, name in zip(table.seats, safe_names(words, table), strict=True)
    ]
    details = [words(f"lobby-pace-{options.pace}"), words("lobby-cards", name=_set_name(words, table))]
    if options.hints:
        details.append(words("lobby-hints"))
    if options.seat_bonus:
        details.append(words("lobby-seat-bonus"))
    embed = Embed(
        title=words("game-title"),
        text=words("lobby-invitation"),
        fields=[
            (words("lobby-seats", taken=len(seats), most=MAX_PLAYERS), "\n".join(seats)),
            (words("lobby-options"), "\n".join(details)),
        ],
        footer=words("lobby-footer"),
        colour=GOLD,
    )
    main_row = [
        Button(words("button-join"), control(table, Tap.JOIN), Style.PRIMARY, disabled=full),
        Button(words("button-leave"), control(table, Tap.LEAVE)),
        Button(words("button-add-ai"), control(table, Tap.ADD_AI), disabled=full),
        Button(words("button-start"), control(table, Tap.START), Style.SUCCESS),
    ]
    switches = [
        Button(words("button-hints", on=int(options.hints)), control(table, Tap.OPTION, HINTS)),
        Button(
            words("button-seat-bonus", on=int(options.seat_bonus)), control(table, Tap.OPTION, SEAT_BONUS)
        ),
        Button(words("button-guide"), control(table, Tap.GUIDE)),
    ]
    return Screen(embed=embed, rows=[main_row, _ai_menu(words, table), switches])


def _set_name(words: Words, table: Table) -> str:
    return words("cards-standard") if table.cards.digest == standard_set().digest else plain(table.cards.name)


def _ai_menu(words: Words, table: Table) -> Row:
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
            options.append(Option(words("lobby-remove-ai", name=name), f"{place}.{REMOVE_AI}"))
    return Menu(words("lobby-edit-ai"), control(table, Tap.EDIT_AI), options) if options else []
