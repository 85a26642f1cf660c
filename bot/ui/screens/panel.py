"""The private panel: the table, a player's hand, and the moves that it can afford."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.tables.model import Scene
from bot.ui import picture
from bot.ui.screens import happenings, parts, waiting
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.full_text import own_piles, table_in_words, with_hand
from bot.ui.screens.layout import flowing, phone_lines, snug
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.parts import control
from bot.ui.screens.payment import (
    MoveButton,
    Wording,
    action_text,
    move_button,
    move_name,
    pay_control,
    payments_button,
)
from bot.ui.screens.picker import question_prompt, question_rows
from bot.ui.screens.requests import is_asking
from bot.ui.screens.screen import (
    CINNABAR,
    Button,
    Embed,
    Picture,
    Row,
    Screen,
    Style,
    note,
)
from bot.ui.screens.tips import tip
from bot.ui.text import Words, goals, payments
from bot.ui.text import cards as card_text
from bot.ui.text.markup import lines, plain
from bot.ui.text.siege import threat_text
from engine import Verb, View
from engine.advice import affordable, ranked_payments
from engine.ai import Hint
from engine.rules.targets import Target, target_at, targets

_MOVE_ROWS = 3
"""Of Discord's five. The others hold End turn and the answers to a request."""
_ROOM = ((Wording.FULL, 3, 2), (Wording.BRIEF, 9, 4))
"""The most moves for which a wording is tried, and the most lines that it may take."""
_ROOM_WHEN_CROWDED = ((Wording.FULL, 2, 2), (Wording.BRIEF, 5, 2))


def panel_screen(words: Words, scene: Scene, *, tips: bool, draft: Selection | None = None) -> Screen:
    if not scene.my_turn or scene.table.is_paused:
        return _waiting_screen(words, scene)
    table, view = scene.table, scene.view
    rows, lettered = choices(words, scene, parts.hint_buttons(words, table), draft)
    status = lines(
        waiting.clock_line(words, scene) or (words("panel-reminder") if table.nudges else ""),
        happenings.last_round(words, scene),
        happenings.skipped_effects(words, scene),
        tip(words, view) if tips and not is_asking(table) else "",
        question_prompt(words, view) if len(rows) > 1 else words("panel-nothing-affordable"),
    )
    return at_the_table(words, scene, status, rows, lettered, _news(words, scene))


def at_the_table(
    words: Words,
    scene: Scene,
    status: str,
    rows: Sequence[Row],
    lettered: Collection[int] = (),
    news: str = "",
) -> Screen:
    """The table as a picture and the hand in words, since a picture may lag behind a tap."""
    view = scene.view
    hand = words(
        "panel-hand-line", cards=payments.hand_line(words, view.cards, view.hand, lettered, targets(view))
    )
    status = lines(
        card_text.auras_line(words, view),
        card_text.boons_text(words, view.boons),
        threat_text(words, view),
        status,
        goals.standing_text(words, view),
    )
    return Screen(
        words("panel-your-turn", where=parts.whereabouts(words, scene.table)),
        Embed(colour=CINNABAR),
        rows,
        parts.board_picture(words, scene),
        note=note(news, hand, status, colour=CINNABAR),
        full_text=lambda: Screen(
            embed=with_hand(words, view, table_in_words(words, scene)),
            note=note(hand if lettered else "", status, colour=CINNABAR),
        ),
    )


def choices(
    words: Words, scene: Scene, extra: Sequence[Button] = (), draft: Selection | None = None
) -> tuple[list[Row], set[int]]:
    """All the rows of a panel, and the cards that their labels call by a letter."""
    view, table = scene.view, scene.table
    always = [parts.end_turn_button(words, scene), parts.look_button(words, table)]
    at_times = [*extra, *([parts.undo_button(words, scene)] if scene.can_undo else ())]
    if view.question is not None:
        return [*question_rows(words, scene, draft), [*always, *at_times]], set()
    targets = _distinct_targets(view)
    moves = _move_buttons(words, scene, targets)
    buttons = snug([move.button for move in moves])
    if targets:
        only = f"{Selection(targets[0].verb, targets[0].place)}.only" if len(targets) == 1 else ""
        pay = Button(words("panel-pay-another-way"), control(table, Tap.PAYMENTS, only))
        (always if len(phone_lines([*always, pay, *at_times])) == 1 else buttons).append(pay)
    rows = [*flowing(buttons, _MOVE_ROWS), [*always, *at_times]]
    return rows, {card for move in moves for card in move.lettered}


def _is_crowded(view: View) -> bool:
    """Auras, goals and threats take lines of text, which the news and the buttons must give back."""
    return not view.cards.plain or view.altar is not None


def _news(words: Words, scene: Scene) -> str:
    """It gives way to a request; and where it would only tell the player's own moves, to anything."""
    view = scene.view
    only_own = happenings.has_moved(scene) or (view.seat_count == 1 and view.altar is None)
    return "" if is_asking(scene.table) or (only_own and _is_crowded(view)) else happenings.news(words, scene)


def _move_buttons(words: Words, scene: Scene, targets: Sequence[Target]) -> list[MoveButton]:
    """In the clearest wording for which there is room."""
    view = scene.view
    proposed = [(target, ranked_payments(view, target)[0]) for target in targets]

    def worded(wording: Wording) -> list[MoveButton]:
        return [move_button(words, scene, target, payment, wording) for target, payment in proposed]

    for wording, most_moves, most_lines in _ROOM_WHEN_CROWDED if _is_crowded(view) else _ROOM:
        if len(targets) <= most_moves:
            moves = worded(wording)
            if len(phone_lines(snug([move.button for move in moves]))) <= most_lines:
                return moves
    return worded(Wording.TERSE)


def which_move_screen(words: Words, scene: Scene) -> Screen:
    """The first step of paying another way."""
    buttons = [payments_button(words, scene, target) for target in _distinct_targets(scene.view)]
    back = Button(words("button-back"), control(scene.table, Tap.HAND))
    return Screen(words("payment-for-which"), rows=[*flowing(buttons, _MOVE_ROWS), [back]])


def still_open(view: View) -> list[Target]:
    """The moves that End turn asks about before it gives them up."""
    return [target for target in affordable(view) if target.verb is not Verb.HERO]


def end_turn_confirmation(words: Words, scene: Scene, left: Sequence[Target]) -> Screen:
    names = dict.fromkeys(plain(move_name(words, scene.view, target)) for target in left)
    row = [
        Button(words("button-end-anyway"), control(scene.table, Tap.END_TURN, "sure"), Style.DANGER),
        Button(words("button-keep-playing"), control(scene.table, Tap.HAND), Style.PRIMARY),
    ]
    return at_the_table(
        words, scene, words("panel-confirm-end", moves=words("list-separator").join(names)), [row]
    )


def hint_screen(words: Words, scene: Scene, hint: Hint) -> Screen:
    view, action = scene.view, hint.action
    if action.verb is Verb.END_TURN:
        follow = control(scene.table, Tap.END_TURN, "sure")
    elif action.verb is Verb.CHOOSE:
        follow = control(scene.table, Tap.ANSWER, Selection(Verb.CHOOSE).with_chosen(action.picks))
    else:
        follow = pay_control(scene, target_at(view, action.verb, action.place), action.payment)
    text = words("hint", move=plain(action_text(words, view, action)), reason=words(f"hint-{hint.reason}"))
    row = [
        Button(words("button-follow-hint"), follow, Style.SUCCESS),
        Button(words("button-back"), control(scene.table, Tap.HAND)),
    ]
    return at_the_table(words, scene, text, [row])


def _waiting_screen(words: Words, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    buttons = [parts.look_button(words, table), *go_to(words, Tap.GUIDE, Tap.HOME)]
    overdue = note(
        words("panel-overdue", name=parts.safe_names(words, table)[view.active]) if table.overdue else ""
    )
    where = parts.whereabouts(words, table)
    return Screen(
        where if table.is_paused else words("panel-waiting", where=where),
        Embed(title=words("panel-hand"), footer=own_piles(words, view)),
        [parts.overdue_buttons(words, scene), buttons],
        hand_picture(words, view),
        note=overdue,
        full_text=lambda: Screen(embed=with_hand(words, view, Embed()), note=overdue),
    )


def _distinct_targets(view: View) -> list[Target]:
    """Two copies of a card for sale are one move."""
    distinct: dict[tuple[Verb, int], Target] = {}
    for target in affordable(view):
        distinct.setdefault((target.verb, target.card), target)
    return list(distinct.values())


def hand_picture(words: Words, view: View) -> Picture:
    alt = words("alt-hand", cards=payments.in_full(words, view.cards, view.hand))
    draw = partial(picture.hand_picture, view.cards, view.hand, words.language)
    return Picture("hand", (view.cards.digest, view.hand, words.language), draw, alt)
