"""Show a finished game turn by turn, with every hand face up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import engine
from bot.table.model import Scene, Table
from bot.table.outcome import result_of
from bot.ui import picture
from bot.ui.screens import parts
from bot.ui.screens.controls import Tap
from bot.ui.screens.full_text import table_in_words
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import (
    JADE,
    OPTIONS_PER_MENU,
    Button,
    Embed,
    Menu,
    Option,
    Picture,
    Row,
    Screen,
    Style,
    note,
)
from bot.ui.text import Words, log, recap
from bot.ui.text import cards as card_text
from engine import Game
from engine.records import PlayedTurn


def replay_screen(words: Words, table: Table, turns: Sequence[PlayedTurn], turn: int, user: int) -> Screen:
    """Show the start of that turn and what was then done. Past the last turn, show the final position."""
    at = next((at for at, each in enumerate(turns) if each.start.turn >= turn), len(turns))
    game, names = turns[at].start if at < len(turns) else table.game, parts.safe_names(words, table)
    scene = Scene(
        table.but(play=None, log=()).with_history(skipped_turn=0), engine.view(game), can_undo=False
    )
    if at < len(turns):
        title = words("replay-title", round=game.round, rounds=table.game.round)
        text = words("replay-whose-turn", name=names[game.active])
        done, scored = log.moves_of(turns[at].end, turns[at].events), not game.switches.together
        told = recap.move_lines(words, game.cards, done, scored=scored, paid=True, refills=True)
        told = told or [words("replay-nothing-done")]
    else:
        title, text, told = words("replay-end"), words(f"ending-{result_of(table).ending}"), []
    hands = [
        (words("replay-hand", name=name), card_text.in_words(words, table.cards, player.hand))
        for name, player in zip(names, game.players, strict=True)
    ]
    moves = note(text, *told, colour=JADE)

    def in_words() -> Screen:
        board = table_in_words(words, scene)
        return Screen(
            embed=replace(
                board, title=title, fields=[*board.fields, *(() if scene.view.hands else hands)], colour=JADE
            ),
            note=moves,
        )

    rows = _rows(words, table, turns, at, user)
    picture = _picture(words, scene, game, at)
    return Screen(embed=Embed(title, colour=JADE), rows=rows, picture=picture, note=moves, full_text=in_words)


def _rows(words: Words, table: Table, turns: Sequence[PlayedTurn], at: int, user: int) -> list[Row]:
    stops = [*(turn.start.turn for turn in turns), table.game.turn + 1]

    def step(label: str, to: int, style: Style) -> Button:
        possible = 0 <= to < len(stops)
        control = parts.control(table, Tap.REPLAY, stops[to if possible else at])
        return Button(label, control, style, disabled=not possible)

    buttons = [Button(words("button-export"), parts.control(table, Tap.EXPORT))]
    if table.seat_of(user) is not None and table.mode.has_review(table):
        buttons.append(Button(words("button-review"), parts.control(table, Tap.REVIEW)))
    names, every = parts.seat_names(words, table), -(-len(turns) // (OPTIONS_PER_MENU - 1))
    jumps = [
        Option(words("replay-stop", round=start.round, name=names[start.active]), str(start.turn))
        for start in (turn.start for turn in turns[::every])
    ]
    jumps.append(Option(words("replay-end"), str(stops[-1])))
    return [
        [
            step(words("button-previous-turn"), at - 1, Style.PLAIN),
            step(words("button-next-turn"), at + 1, Style.PRIMARY),
        ],
        Menu(words("replay-jump"), parts.control(table, Tap.REPLAY, "menu"), jumps),
        [*buttons, *go_to(words, Tap.HOME)],
    ]


def _picture(words: Words, scene: Scene, game: Game, frame: int) -> Picture:
    names, hands = parts.seat_names(words, scene.table), [player.hand for player in game.players]
    return Picture(
        "replay",
        ("replay", scene.table.id, frame, words.language, *names),
        partial(picture.replay_picture, scene.view, hands, names, words.language),
        words("alt-replay", board=parts.board_picture(words, scene).alt),
    )
