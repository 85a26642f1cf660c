"""Looking through what is public, and through one's own deck. A subject is a word, or a word and a number."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.model import Scene
from bot.ui.screens import campaign, leaving, parts, waiting
from bot.ui.screens.controls import Tap
from bot.ui.screens.full_text import table_in_words, with_hand
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import Button, Embed, Menu, Option, Screen
from bot.ui.text import Words, log, symbols
from bot.ui.text import cards as card_text
from engine import Event

BOARD, STACK, PLAYER, DECK, LOG = "board", "stack", "player", "deck", "log"
_PAGE_CHARACTERS = 2400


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
    """`subject` is one of `subjects`, with a page number after it where it has pages."""
    options = subjects(words, scene)
    chosen = next((o for o in options if f"{subject} ".startswith(f"{o.value} ")), options[0])
    word, *number = chosen.value.split()
    page = subject.removeprefix(chosen.value).strip()
    paging = []
    if word == BOARD:
        embed = table_in_words(words, scene)
        if scene.view.seat is not None:
            embed = with_hand(words, scene.view, embed)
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
    back += campaign.story_buttons(words, scene.table)
    resign = leaving.quit_buttons(words, scene.table, scene.view.seat)
    time_off = [*waiting.break_buttons(words, scene.table, scene.view.seat), *resign]
    return Screen(embed=embed, rows=[menu, paging, time_off, [*back, *go_to(words, Tap.GUIDE, Tap.HOME)]])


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
    names, lines = parts.safe_names(words, scene.table), []
    for turn in log.turns_of(whole_log):
        lines.append(words("look-turn", turn=turn.number, name=names[turn.seat]))
        lines += log.account(words, cards, turn.events)
    return lines


def _pages(entries: Sequence[str]) -> list[str]:
    pages = [""]
    for entry in entries:
        if pages[-1] and len(pages[-1]) + len(entry) > _PAGE_CHARACTERS:
            pages.append("")
        pages[-1] += f"{entry}\n"
    return pages


def _player(words: Words, scene: Scene, seat: int) -> Embed:
    player, cards = scene.view.players[seat], scene.view.cards
    unseen = words("look-unseen", hand=player.hand_count, deck=player.deck_count)
    return Embed(
        text=f"**{parts.safe_names(words, scene.table)[seat]}**",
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
