"""Build the board. What it shows, and which buttons are enabled, depends on public facts alone."""

from dataclasses import replace

from bot.table.model import Pace, Scene, Table
from bot.ui.screens import happenings, leaving, look, parts, waiting
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.full_text import table_in_words
from bot.ui.screens.layout import flowing, snug
from bot.ui.screens.mode import screens_of
from bot.ui.screens.parts import control
from bot.ui.screens.payment import move_name
from bot.ui.screens.picker import is_private, question_prompt, question_rows
from bot.ui.screens.requests import Asked, open_request
from bot.ui.screens.screen import CINNABAR, Button, Embed, Row, Screen, Style, note
from bot.ui.text import Words, words_in
from bot.ui.text import cards as card_text
from bot.ui.text.markup import fitted, last_lines, lines
from bot.ui.text.siege import threat_text
from engine.advice import distinct
from engine.rules.possible import not_ruled_out

_MOVE_ROWS = 3


def board_screen(words: Words, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    player, asked = table.seats[view.active].player, open_request(words, table)
    if table.clock.rest is not None:
        content = waiting.rest_line(words, scene)
        player = None
    elif player is not None:
        content = waiting.turn_call(words, scene)
    elif table.players:
        content = words("board-ai-thinking", name=parts.safe_names(words, table)[view.active])
    else:
        content = words("board-deserted")
    if others := [user for user in _also_called(table, asked) if user != player]:
        content = lines(
            content, words("board-also-called", mentions=" ".join(f"<@{user}>" for user in others))
        )
    now_and_then = [
        *(asked.buttons or leaving.end_game_buttons(words, table)),
        *waiting.rest_buttons(words, table),
        *parts.overdue_buttons(words, scene),
        *(_opening_buttons(words, table) if view.round == 1 and not asked.buttons else ()),
    ]
    news = happenings.news(words, scene)
    told = fitted(*news, _announcements(words, scene, asked), left_out=words("panel-rules-left-out"))
    words_below = note(*told, colour=CINNABAR)
    return Screen(
        content,
        Embed(colour=CINNABAR),
        [*_rows(words, scene), now_and_then],
        parts.board_picture(words, scene),
        ping=tuple(filter(None, (player, *others))) if table.board.ping else (),
        note=words_below,
        full_text=lambda: Screen(embed=table_in_words(words, scene), note=words_below),
    )


def old_board_screen(scene: Scene, turns: range) -> Screen:
    """Build the summary to which a board shrinks when the next is posted. Turn 0 is the lobby."""
    words = words_in(scene.table.options.language)
    names = parts.safe_names(words, scene.table)
    told = [words("board-began", order=" → ".join(names))] if 0 in turns else []
    told += happenings.recaps(words, scene, turns)
    return Screen(last_lines(told, 1900) or words("board-moved"))


def _opening_buttons(words: Words, table: Table) -> list[Button]:
    """A game that the bot arranged has had no lobby to show its draw."""
    draw = Button(words("button-draw"), control(table, Tap.LOOK, f"{look.BOARD} {look.SCHOOLS}"))
    return [*screens_of(table).learning_buttons(words), *([draw] if table.draw else ())]


def _also_called(table: Table, asked: Asked) -> list[int]:
    """Return the other players who have something to decide. A slow game calls them, as nobody watches it."""
    if table.options.pace is Pace.LIVE:
        return []
    return [
        seat.user
        for at, seat in enumerate(table.seats)
        if seat.user is not None and seat.player and (table.overdue or at in asked.seats)
    ]


def _announcements(words: Words, scene: Scene, asked: Asked) -> str:
    table, view = scene.table, scene.view
    names = parts.safe_names(words, table)
    private = is_private(view.question)
    return lines(
        screens_of(table).notice(words),
        words("lobby-seat-bonus") if _has_untold_bonus(scene) else "",
        leaving.recent_forfeits(words, scene),
        asked.text,
        happenings.last_round(words, scene),
        card_text.boons_text(words, view),
        threat_text(words, view),
        words("board-choosing", name=names[view.active]) if private else question_prompt(words, view),
    )


def _has_untold_bonus(scene: Scene) -> bool:
    return scene.view.round == 1 and scene.table.lobby.arranged and scene.table.options.seat_bonus


def _move_buttons(words: Words, scene: Scene) -> list[Button]:
    """Offer what the hand might pay for. The buttons are plain, so that Hand is the brightest."""
    table, view = scene.table, scene.view
    return [
        Button(
            move_name(words, view, target), control(table, Tap.TARGET, Selection(target.verb, target.place))
        )
        for target in distinct(view, not_ruled_out(view))
    ]


def _rows(words: Words, scene: Scene) -> list[Row]:
    """Hand comes first. End turn begins the last of these rows, which its confirmation relies on."""
    table, view = scene.table, scene.view
    hand, looking = parts.hand_button(words, table), parts.look_button(words, table)
    if table.seats[view.active].player is None or table.is_paused:
        return [[hand, looking]]
    undo = [parts.undo_button(words, scene)] if scene.can_undo else []
    if view.question is not None:
        return [[hand, *undo, looking], *([] if is_private(view.question) else question_rows(words, scene))]
    moves = flowing(snug([hand, *_move_buttons(words, scene)]), _MOVE_ROWS)
    return [*moves, [replace(parts.end_turn_button(words, scene), style=Style.PLAIN), *undo, looking]]
