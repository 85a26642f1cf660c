"""The board. What it shows, and which buttons are enabled, depends on public facts alone."""

from bot.tables.model import Scene, Table
from bot.ui.screens import parts
from bot.ui.screens.board_embed import board_embed, open_targets
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.parts import control
from bot.ui.screens.picker import is_private, question_rows
from bot.ui.screens.screen import Button, Row, Screen, Style
from bot.ui.text import Words, log, symbols, words_in
from bot.ui.text.cards import name_for_sale
from bot.ui.text.markup import last_lines
from engine import Verb


def board_screen(words: Words, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    player = table.seats[view.active].player
    if player is not None:
        content = words("board-nudge" if table.nudges else "board-your-turn", mention=f"<@{player}>")
    elif table.players:
        content = words("board-ai-thinking", name=parts.safe_names(words, table)[view.active])
    else:
        content = words("board-deserted")
    own_turn = [
        parts.hand_button(words, table),
        parts.end_turn_button(words, scene),
        parts.undo_button(words, scene),
    ]
    reference = [*parts.hint_buttons(words, table), *parts.reference_buttons(words, table)]
    rows = [
        *_move_rows(words, scene),
        [*own_turn, *_vote_buttons(words, table)],
        [*reference, *parts.overdue_buttons(words, table)],
    ]
    return Screen(
        content,
        board_embed(words, scene),
        rows,
        parts.board_picture(words, scene),
        ping=player if table.ping else None,
    )


def old_board_screen(scene: Scene, turns: range) -> Screen:
    """What a board shrinks to when the next is posted. Turn 0 is the lobby."""
    words = words_in(scene.table.options.language)
    names = parts.safe_names(words, scene.table)
    lines = [words("board-began", order=" → ".join(names))] if 0 in turns else []
    told = [turn for turn in log.turns_of(scene.table.log) if turn.number in turns]
    lines += [log.recap(words, scene.view.cards, turn, names) for turn in told]
    return Screen(last_lines(lines, 1900) or words("board-moved"))


def _move_rows(words: Words, scene: Scene) -> list[Row]:
    table, view = scene.table, scene.view
    if table.seats[view.active].player is None:
        return []
    if view.question is not None:
        return [] if is_private(view.question) else question_rows(words, scene)
    targets = open_targets(view)

    def button(verb: Verb, place: int, label: str, style: Style, emoji: str | None = None) -> Button:
        tap = control(table, Tap.TARGET, Selection(verb, place))
        return Button(label, tap, style, emoji, disabled=(verb, place) not in targets)

    def buy(place: int, card: int) -> Button:
        name = name_for_sale(words, view.cards, card, view.for_sale)
        return button(Verb.BUY, place, words("button-buy", name=name), Style.PRIMARY)

    def exorcise(place: int) -> Button:
        target = targets.get((Verb.EXORCISE, place))
        label = words("button-exorcise", stack=symbols.STACK_NUMBERS[place])
        if place == view.open_stack or (target is not None and not target.needs_thunder):
            return button(Verb.EXORCISE, place, label, Style.DANGER)
        return button(Verb.EXORCISE, place, label, Style.PLAIN, symbols.THUNDER if target else None)

    return [
        [exorcise(place) for place, stack in enumerate(view.stacks) if stack],
        [
            buy(place, card)
            for place, card in enumerate(view.market)
            if card is not None and view.market.index(card) == place
        ],
        [
            button(
                Verb.HERO,
                place,
                words.name(view.cards[hero]),
                Style.PLAIN,
                symbols.KINDS[view.cards[hero].kind],
            )
            for place, hero in enumerate(view.heroes)
        ],
    ]


def _vote_buttons(words: Words, table: Table) -> list[Button]:
    if (claim := table.claim) is None:
        return []
    return [
        Button(words("button-allow"), control(table, Tap.VOTE, f"{claim.user}.1"), Style.SUCCESS),
        Button(words("button-refuse"), control(table, Tap.VOTE, f"{claim.user}.0")),
    ]
