"""The board. What it shows, and which buttons are enabled, depends on public facts alone."""

from collections.abc import Callable

from bot.tables.model import Pace, RestKind, Scene, Table
from bot.ui.screens import happenings, leaving, parts, waiting
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.full_text import open_targets, table_in_words
from bot.ui.screens.layout import flowing, phone_lines
from bot.ui.screens.parts import control
from bot.ui.screens.picker import is_private, question_prompt, question_rows
from bot.ui.screens.requests import Asked, open_request
from bot.ui.screens.screen import CINNABAR, Button, Embed, Row, Screen, Style, note
from bot.ui.screens.siege import learning_buttons
from bot.ui.text import Words, log, symbols, words_in
from bot.ui.text import cards as card_text
from bot.ui.text.markup import last_lines, lines
from bot.ui.text.siege import threat_text
from engine import CardSet, Verb, View
from engine.cards import Pile

_LINES_FOR_SALE = 2


def board_screen(words: Words, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    player, asked = table.seats[view.active].player, open_request(words, table)
    if table.rest is not None:
        content = waiting.rest_line(words, scene)
        player = table.seats[view.active].user if table.rest.kind is RestKind.RETURN else None
    elif player is not None:
        content = waiting.turn_call(words, scene)
    elif table.players:
        content = words("board-ai-thinking", name=parts.safe_names(words, table)[view.active])
    else:
        content = words("board-deserted")
    if others := [user for user in _also_called(table, view, asked) if user != player]:
        content = lines(
            content, words("board-also-called", mentions=" ".join(f"<@{user}>" for user in others))
        )
    own_turn = [
        parts.hand_button(words, table),
        parts.end_turn_button(words, scene),
        parts.undo_button(words, scene),
        parts.look_button(words, table),
    ]
    now_and_then = [
        *(asked.buttons or leaving.end_game_buttons(words, table)),
        *waiting.rest_buttons(words, table),
        *parts.overdue_buttons(words, scene),
        *(learning_buttons(words, table) if view.round == 1 and not asked.buttons else ()),
    ]
    announcements = _announcements(words, scene, asked)
    return Screen(
        content,
        Embed(colour=CINNABAR),
        [*_move_rows(words, scene), own_turn, now_and_then],
        parts.board_picture(words, scene),
        ping=tuple(filter(None, (player, *others))) if table.ping else (),
        note=note("" if asked.text else happenings.news(words, scene), announcements, colour=CINNABAR),
        full_text=lambda: Screen(
            embed=table_in_words(words, scene), note=note(announcements, colour=CINNABAR)
        ),
    )


def old_board_screen(scene: Scene, turns: range) -> Screen:
    """What a board shrinks to when the next is posted. Turn 0 is the lobby."""
    words = words_in(scene.table.options.language)
    names = parts.safe_names(words, scene.table)
    told = [words("board-began", order=" → ".join(names))] if 0 in turns else []
    unfinished = None if scene.view.ending else scene.view.turn
    played = [t for t in log.turns_of(scene.table.log) if t.number in turns and t.number != unfinished]
    told += [log.recap(words, scene.view.cards, turn, names) for turn in played]
    return Screen(last_lines(told, 1900) or words("board-moved"))


def _also_called(table: Table, view: View, asked: Asked) -> list[int]:
    """In a slow game nobody watches: those with something to decide, and those whose seat is at stake."""
    if table.options.pace is Pace.LIVE:
        return []
    ousted = {each.seat for each in table.exits if each.ousted and each.turn > view.turn - view.seat_count}
    return [
        seat.user
        for at, seat in enumerate(table.seats)
        if seat.user is not None and (at in ousted or (seat.player and (table.overdue or at in asked.seats)))
    ]


def _announcements(words: Words, scene: Scene, asked: Asked) -> str:
    table, view = scene.table, scene.view
    names, skipped = parts.safe_names(words, table), ""
    if table.skipped_turn and view.turn - table.skipped_turn < max(2, view.seat_count):
        skipped = words("board-skipped", name=names[(table.skipped_turn - 1) % view.seat_count])
    private = is_private(view.question)
    return lines(
        waiting.deadline_line(words, table),
        skipped,
        leaving.recent_forfeits(words, scene),
        asked.text,
        happenings.last_round(words, scene),
        card_text.boons_text(words, view.boons),
        threat_text(words, view),
        words("board-choosing", name=names[view.active]) if private else question_prompt(words, view),
    )


def _move_rows(words: Words, scene: Scene) -> list[Row]:
    table, view = scene.table, scene.view
    if table.seats[view.active].player is None or table.is_paused:
        return []
    if view.question is not None:
        return [] if is_private(view.question) else question_rows(words, scene)
    targets = open_targets(view)

    def button(verb: Verb, place: int, label: str, style: Style) -> Button:
        tap = control(table, Tap.TARGET, Selection(verb, place))
        return Button(label, tap, style, disabled=(verb, place) not in targets)

    def purchases(naming: Callable[[Words, CardSet, int, Pile], str]) -> list[Button]:
        return [
            button(
                Verb.BUY,
                place,
                words("button-buy", name=naming(words, view.cards, card, view.for_sale)),
                Style.PRIMARY,
            )
            for place, card in enumerate(view.market)
            if card is not None and view.market.index(card) == place
        ]

    def exorcise(place: int) -> Button:
        """Only the open target has the word, so that all four fit on one line."""
        target, number = targets.get((Verb.EXORCISE, place)), symbols.STACK_NUMBERS[place]
        if place == view.open_stack:
            return button(Verb.EXORCISE, place, words("button-exorcise", stack=number), Style.DANGER)
        if target is not None and target.needs_thunder:
            return button(Verb.EXORCISE, place, symbols.THUNDER + number, Style.PLAIN)
        return button(Verb.EXORCISE, place, number, Style.DANGER)

    buys = purchases(card_text.name_for_sale)
    if len(phone_lines(buys)) > _LINES_FOR_SALE:
        buys = purchases(card_text.short_name_for_sale)
    calls = [
        button(Verb.HERO, place, words.name(view.cards[hero]), Style.PLAIN)
        for place, hero in enumerate(view.heroes)
    ]
    apart, together = len(phone_lines(buys)) + len(phone_lines(calls)), len(phone_lines([*buys, *calls]))
    return [
        [exorcise(place) for place, stack in enumerate(view.stacks) if stack],
        *(flowing([*buys, *calls], 2) if together < apart else (buys, calls)),
    ]
