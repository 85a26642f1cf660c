"""A lobby shows its terms, and the menus and switches with which its host changes them."""

from bot.table.model import Table, Verdict
from bot.table.stakes import rating_verdict
from bot.ui.screens.controls import Tap
from bot.ui.screens.mode import screens_of
from bot.ui.screens.parts import control, seat_names
from bot.ui.screens.screen import (
    Button,
    Menu,
    Option,
    Row,
    in_rows,
)
from bot.ui.text import Words
from bot.ui.text.abilities import tag_label
from bot.ui.text.markup import lines, plain
from bot.ui.text.sets import set_name
from engine.ai import Level
from engine.variants.siege import USUAL_DIFFICULTY

REMOVE = "remove"
CHOOSE_RIVAL = "rival"
RANDOM_ORDER = "random"
HINTS, SEAT_BONUS, TURN_CLOCK, INVITED_ONLY = "hints", "seat-bonus", "turn-clock", "invited-only"
SWITCHES = {HINTS: "hints", SEAT_BONUS: "seat_bonus", TURN_CLOCK: "turn_clock", INVITED_ONLY: "invited_only"}
"""This maps a button's argument to the field of `Options`."""


def setting_rows(words: Words, table: Table) -> list[Row]:
    options = table.options

    def switch(label: str, argument: str, *, disabled: bool = False) -> Button:
        return Button(label, control(table, Tap.OPTION, argument), disabled=disabled)

    mode, switches = table.mode, _mode_buttons(words, table)
    if not mode.cooperative:
        switches.append(switch(words("button-seat-bonus", on=int(options.seat_bonus)), SEAT_BONUS))
    if not mode.cooperative and table.place.is_shared:
        # Someone who plays alone always has hints, so there is nothing to switch.
        alone = len(table.players) < 2 and not options.hints
        switches.append(
            switch(words("button-hints", on=int(mode.allows_hints(table))), HINTS, disabled=alone)
        )
    if table.place.is_shared:
        switches += [
            switch(words("button-turn-clock", on=int(options.turn_clock)), TURN_CLOCK),
            switch(words("button-invited-only", on=int(options.invited_only)), INVITED_ONLY),
        ]
    if not table.place.is_shared:
        switches += cards_buttons(words, table)
    return [_seat_menu(words, table), _order_menu(words, table), *in_rows(switches)]


def terms(words: Words, table: Table) -> str:
    verdict = rating_verdict(table, len(table.players))
    rated = words("lobby-rated") if verdict is Verdict.RATED else words(f"verdict-{verdict}")
    return lines(
        screens_of(table).terms(words),
        _pace(words, table) if table.place.is_shared else "",
        words("lobby-invited-only") if table.options.invited_only else "",
        _cards(words, table),
        _draw(words, table),
        words("lobby-seat-bonus") if table.options.seat_bonus else "",
        rated if len(table.players) > 1 else "",  # Nobody expects a rating for a game against AI.
    )


def _mode_buttons(words: Words, table: Table) -> list[Button]:
    to_siege = Button(words("button-siege", on=0), control(table, Tap.DIFFICULTY, USUAL_DIFFICULTY))
    return screens_of(table).lobby_buttons(words, table) or [to_siege]


def _cards(words: Words, table: Table) -> str:
    if not table.standard:
        return words("lobby-cards", name=plain(table.cards.name))
    return words("lobby-shipped-cards", name=set_name(words, table.cards.name))


def _draw(words: Words, table: Table) -> str:
    if table.draw is None:
        return ""
    chosen = words("list-separator").join(tag_label(words, table.cards, each) for each in table.draw.chosen)
    return words("draw-chosen", schools=plain(chosen)) if chosen else words("draw-random")


def cards_buttons(words: Words, table: Table) -> list[Button]:
    schools = [Button(words("button-choose-schools"), control(table, Tap.SCHOOLS))] if table.draw else []
    return [Button(words("button-card-set"), control(table, Tap.CARD_SET)), *schools]


def _pace(words: Words, table: Table) -> str:
    pace = table.options.pace
    return words("lobby-turn-clock", pace=pace) if table.options.turn_clock else words(f"lobby-pace-{pace}")


def _seat_menu(words: Words, table: Table) -> Row:
    options = []
    for place, (seat, name) in enumerate(zip(table.seats, seat_names(words, table), strict=True)):
        if seat.ai is not None:
            options.append(Option(words("lobby-to-rival", name=name), f"{place}.{CHOOSE_RIVAL}"))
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
    """The menu first asks who starts. Once that is chosen, it can move any seat to any place."""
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
