"""Look shows what is public, and one's own deck. Its subject is a word, or a word and a number."""

from collections.abc import Sequence
from dataclasses import replace

from bot.table.model import Scene
from bot.ui.screens import leaving, parts, waiting
from bot.ui.screens.controls import Tap
from bot.ui.screens.draw import draw_fields
from bot.ui.screens.full_text import (
    heroes_field,
    market_field,
    seats_field,
    stacks_field,
)
from bot.ui.screens.mode import screens_of
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import CINNABAR, Button, Embed, Menu, Option, Row, Screen, Style, in_rows
from bot.ui.screens.standing import overview_text
from bot.ui.text import Words, log, recap, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.hand import hand_text, present_powers, schools_text
from bot.ui.text.markup import lines, lines_on_a_phone
from engine import Event
from engine.state import round_of

BOARD, STACK, PLAYER, DECK, LOG = "board", "stack", "player", "deck", "log"
_OVERVIEW, _FOR_SALE, _GHOSTS, _HEROES, _OWN = "overview", "sale", "ghosts", "heroes", "own"
SCHOOLS = "schools"
"""These are the table's pages."""
_PAGE_LINES = 20


def subjects(words: Words, scene: Scene) -> list[Option]:
    options = [Option(words("look-board"), BOARD), Option(words("look-log"), LOG)]
    if scene.view.seat is not None:
        options.append(Option(words("look-deck"), DECK))
    options += [
        Option(words("look-stack", stack=number), f"{STACK} {place}")
        for place, number in enumerate(symbols.STACK_NUMBERS, 1)
    ]
    options += [
        Option(words("look-player", name=name), f"{PLAYER} {place}")
        for place, name in enumerate(parts.seat_names(words, scene.table), 1)
    ]
    return options


def look_screen(words: Words, scene: Scene, subject: str, whole_log: Sequence[Event]) -> Screen:
    """Show one of `subjects`. If the subject has pages, a page may follow it in `subject`."""
    options = subjects(words, scene)
    chosen = next((o for o in options if f"{subject} ".startswith(f"{o.value} ")), options[0])
    word, *number = chosen.value.split()
    page = subject.removeprefix(chosen.value).strip()
    paging: list[Button] = []
    if word == BOARD:
        embed, paging = _part_of_table(words, scene, page)
    elif word == PLAYER:
        embed = _player(words, scene, int(number[0]) - 1)
    else:
        pages = _pages(_entries(words, scene, word, int(number[0]) - 1 if number else 0, whole_log))
        first_shown = len(pages) if word == LOG else 1
        shown = min(max(1, int(page) if page.isdecimal() else first_shown), len(pages))
        embed = Embed(chosen.label, pages[shown - 1], footer=words("look-page", page=shown, pages=len(pages)))
        paging = [
            Button(label, parts.control(scene.table, Tap.LOOK, f"{chosen.value} {to}"))
            for label, to in ((words("button-earlier"), shown - 1), (words("button-later"), shown + 1))
            if 1 <= to <= len(pages)
        ]
    ticked = [replace(option, chosen=option is chosen) for option in options]
    menu = Menu(words("look-prompt"), parts.control(scene.table, Tap.LOOK), ticked)
    back = [] if scene.view.seat is None else [parts.hand_button(words, scene.table)]
    back += screens_of(scene.table).look_buttons(words)
    resign = leaving.quit_buttons(words, scene.table, scene.view.seat)
    time_off = [*waiting.break_buttons(words, scene.table, scene.view.seat), *resign]
    rows: list[Row] = [
        *in_rows(paging, per_row=3),
        menu,
        time_off,
        [*back, *go_to(words, Tap.GUIDE, Tap.HOME)],
    ]
    return Screen(embed=embed, rows=rows)


def _part_of_table(words: Words, scene: Scene, page: str) -> tuple[Embed, list[Button]]:
    """Show one part of the table in more detail than the picture has room for, with buttons to each part."""
    view = scene.view
    labels = {
        _OVERVIEW: words("look-overview"),
        _FOR_SALE: words("look-for-sale"),
        _GHOSTS: words("look-ghosts"),
        _HEROES: words("look-heroes"),
    }
    if any(entry.school for entry in view.cards.file.market):
        labels[SCHOOLS] = words("look-schools")
    if view.seat is not None:
        labels[_OWN] = words("look-own")
    page = page if page in labels else _OVERVIEW
    if page == _OVERVIEW:
        hands = [seats_field(words, scene)] if view.hands else []
        embed = Embed(text=overview_text(words, scene), fields=hands, colour=CINNABAR)
    elif page == SCHOOLS:
        embed = Embed(fields=draw_fields(words, view.cards), colour=CINNABAR)
    elif page == _OWN:
        embed = Embed(text=hand_text(words, view, present_powers(view)), colour=CINNABAR)
    else:
        field = {_FOR_SALE: market_field, _GHOSTS: stacks_field, _HEROES: heroes_field}[page]
        owned = schools_text(words, view, view.seat) if page == _FOR_SALE and view.seat is not None else ""
        embed = Embed(text=owned, fields=[field(words, view)], colour=CINNABAR)
    return embed, [
        Button(
            label,
            parts.control(scene.table, Tap.LOOK, f"{BOARD} {each}"),
            Style.PRIMARY if each == page else Style.PLAIN,
        )
        for each, label in labels.items()
    ]


def _entries(words: Words, scene: Scene, word: str, place: int, whole_log: Sequence[Event]) -> list[str]:
    view, cards = scene.view, scene.view.cards
    if word == STACK:
        ghosts = [card_text.line(words, cards, card) for card in reversed(view.stacks[place])]
        return [words("look-top-first"), *ghosts] if ghosts else [words("stack-cleared")]
    if word == DECK:
        held = view.own_deck
        entries = [
            card_text.listing(words, cards, (card,) * held.count(card)) for card in dict.fromkeys(held)
        ]
        return [words("look-deck-holds", count=len(held)), *entries]
    names, told = parts.safe_names(words, scene.table), []
    for turn in log.turns_of(view, whole_log):
        number = round_of(turn.number, view.seat_count)
        told.append(words("look-turn", round=number, name=names[turn.seat]))
        told += recap.move_lines(
            words, cards, turn.moves, scored=not view.switches.together, paid=True, refills=True
        )
    return told


def _pages(entries: Sequence[str]) -> list[str]:
    pages, room = [""], _PAGE_LINES
    for entry in entries:
        height = lines_on_a_phone(entry)
        if pages[-1] and height > room:
            pages.append("")
            room = _PAGE_LINES
        room -= height
        pages[-1] += f"{entry}\n"
    return pages


def _player(words: Words, scene: Scene, seat: int) -> Embed:
    player, cards = scene.view.players[seat], scene.view.cards
    unseen = words("look-unseen", hand=player.hand_count, deck=player.deck_count)
    return Embed(
        text=lines(
            f"**{parts.safe_names(words, scene.table)[seat]}**", schools_text(words, scene.view, seat)
        ),
        fields=[
            (
                words("button-hand"),
                card_text.listing(words, cards, scene.view.hands[seat]) if scene.view.hands else "",
            ),
            (unseen, card_text.in_words(words, cards, player.unseen)),
            (words("look-discard"), card_text.in_words(words, cards, player.discard)),
            (words("look-trophies"), card_text.in_words(words, cards, player.trophies)),
        ],
    )
