"""The private panel: a player's hand and the moves that it can afford."""

from dataclasses import replace
from functools import partial

from bot.tables.model import Scene, Table
from bot.ui import picture
from bot.ui.screens import parts
from bot.ui.screens.board_embed import market_text, stacks_text
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.parts import control
from bot.ui.screens.payment import action_text, move_name, pay_button
from bot.ui.screens.picker import question_prompt, question_rows
from bot.ui.screens.screen import (
    CINNABAR,
    INK,
    Button,
    Embed,
    Menu,
    Option,
    Picture,
    Row,
    Screen,
    Style,
    in_rows,
)
from bot.ui.screens.tips import tip
from bot.ui.text import Words, log
from bot.ui.text import cards as card_text
from bot.ui.text.markup import last_lines, paragraphs, plain
from engine import EventKind, Verb, View
from engine.advice import affordable, ranked_payments
from engine.ai import Hint
from engine.cards import Pile
from engine.rules.scoring import score
from engine.rules.targets import Target, target_at

Move = tuple[Target, Pile]


def panel_screen(words: Words, scene: Scene, *, tips: bool, draft: Selection | None = None) -> Screen:
    if not scene.my_turn:
        return _waiting_screen(words, scene)
    table, view = scene.table, scene.view
    moves = [] if view.question else _distinct_moves(view)
    if view.question is not None:
        prompt, rows = question_prompt(words, view), question_rows(words, scene, draft)
    else:
        prompt, rows = "" if moves else words("panel-nothing-affordable"), _move_rows(words, scene, moves)
    boardless = table.channel_id is None  # Then the panel must show the table too.
    status = [
        words("panel-reminder") if table.nudges else "",
        parts.last_round_notice(words, scene),
        skipped_effects(words, scene),
        card_text.boons_text(words, view.boons),
        prompt,
    ]
    embed = Embed(
        title=words("panel-your-turn"),
        text=paragraphs(parts.whereabouts(words, table), *status, tip(words, view) if tips else ""),
        fields=[
            _what_happened(words, scene),
            (words("board-stacks"), stacks_text(words, view) if boardless else ""),
            (words("board-market"), market_text(words, view) if boardless else ""),
            (words("panel-hand"), card_text.listing(words, view.cards, view.hand)),
            (words("panel-moves"), _moves_text(words, view, moves)),
        ],
        footer=_footer(words, view),
        colour=CINNABAR,
    )
    common = [
        parts.end_turn_button(words, scene),
        parts.undo_button(words, scene),
        *parts.hint_buttons(words, table),
        *parts.reference_buttons(words, table),
    ]
    drawing = parts.board_picture(words, scene) if boardless else _hand_picture(words, view)
    return Screen(embed=embed, rows=[*rows, common], picture=drawing)


def away_screen(words: Words, table: Table, user: int) -> Screen:
    """For someone whose seat an AI or another person plays."""
    where = parts.whereabouts(words, table)
    if table.seat_of(user) is None:
        return Screen(f"{where}\n{words('refuse-not-seated')}")
    back = Button(words("button-take-back"), control(table, Tap.TAKE), Style.PRIMARY)
    return Screen(f"{where}\n{words('panel-ai-stands-in')}", rows=[[back]])


def end_turn_confirmation(words: Words, scene: Scene, still_open: list[Target]) -> Screen:
    names = dict.fromkeys(plain(move_name(words, scene.view, target)) for target in still_open)
    row = [
        Button(words("button-end-anyway"), control(scene.table, Tap.END_TURN, "sure"), Style.DANGER),
        Button(words("button-keep-playing"), control(scene.table, Tap.HAND), Style.PRIMARY),
    ]
    return Screen(words("panel-confirm-end", moves=words("list-separator").join(names)), rows=[row])


def hint_screen(words: Words, scene: Scene, hint: Hint) -> Screen:
    view, action, label = scene.view, hint.action, words("button-follow-hint")
    if action.verb is Verb.END_TURN:
        follow = Button(label, control(scene.table, Tap.END_TURN, "sure"))
    elif action.verb is Verb.CHOOSE:
        follow = Button(
            label, control(scene.table, Tap.ANSWER, Selection(Verb.CHOOSE).with_chosen(action.picks))
        )
    else:
        follow = pay_button(words, scene, target_at(view, action.verb, action.place), action.payment, label)
    text = words("hint", move=plain(action_text(words, view, action)), reason=words(f"hint-{hint.reason}"))
    back = Button(words("button-back"), control(scene.table, Tap.HAND))
    return Screen(text, rows=[[replace(follow, style=Style.SUCCESS), back]])


def skipped_effects(words: Words, scene: Scene) -> str:
    """Names this turn's latest effects that found no card to choose."""
    lines = []
    for event in reversed(scene.table.log):
        if event.kind in (EventKind.TURN_BEGAN, EventKind.BOUGHT, EventKind.EXORCISED, EventKind.HERO_USED):
            break
        if event.kind is EventKind.NOTHING_TO_CHOOSE and event.card is not None:
            lines.append(
                words("panel-effect-skipped", card=card_text.bold(words, scene.view.cards[event.card]))
            )
    return "\n".join(lines)


def _waiting_screen(words: Words, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    text, buttons = parts.whereabouts(words, table), parts.reference_buttons(words, table)
    if table.channel_id is None and table.nudges:  # There is no board to offer this.
        text = paragraphs(text, words("panel-overdue", name=parts.safe_names(words, table)[view.active]))
        buttons += parts.overdue_buttons(words, table)
    embed = Embed(
        title=words("panel-waiting"),
        text=text,
        fields=[(words("panel-hand"), card_text.listing(words, view.cards, view.hand))],
        colour=INK,
    )
    return Screen(embed=embed, rows=[buttons], picture=_hand_picture(words, view))


def _distinct_moves(view: View) -> list[Move]:
    """Two copies of a card for sale are one move."""
    distinct: dict[tuple[Verb, int], Target] = {}
    for target in affordable(view):
        distinct.setdefault((target.verb, target.card), target)
    return [(target, ranked_payments(view, target)[0]) for target in distinct.values()]


def _move_rows(words: Words, scene: Scene, moves: list[Move]) -> list[Row]:
    if not moves:
        return []
    options = [
        Option(move_name(words, scene.view, target), str(Selection(target.verb, target.place)))
        for target, _ in moves
    ]
    return [
        *in_rows([pay_button(words, scene, target, payment) for target, payment in moves]),
        Menu(words("panel-pay-another-way"), control(scene.table, Tap.PAYMENTS), options),
    ]


def _moves_text(words: Words, view: View, moves: list[Move]) -> str:
    """Grouped by payment, since one payment often serves for several targets."""
    by_payment: dict[Pile, list[str]] = {}
    for target, payment in moves:
        by_payment.setdefault(payment, []).append(card_text.line(words, view.cards, target.card, target.need))
    lines = []
    for payment, entries in by_payment.items():
        lines += [words("panel-pays", payment=card_text.payment_names(words, view.cards, payment)), *entries]
    return "\n".join(lines)


def _what_happened(words: Words, scene: Scene) -> tuple[str, str]:
    """The others' turns until the player has moved; then their own moves."""
    turns = log.turns_of(scene.table.log)
    events = turns[-1].events if turns else []
    moved = [at for at, event in enumerate(events) if event.cards and event.card is not None]
    if not moved:
        return words("panel-since"), parts.recent_turns(words, scene)
    return words("board-this-turn"), last_lines(log.account(words, scene.view.cards, events[moved[0] :]), 500)


def _footer(words: Words, view: View) -> str:
    assert view.seat is not None
    player = view.players[view.seat]
    points = score(view, view.seat).total
    return words("panel-footer", deck=player.deck_count, discard=len(player.discard), points=points)


def _hand_picture(words: Words, view: View) -> Picture | None:
    if not view.hand:
        return None
    alt = words("alt-hand", cards=card_text.payment_label(words, view.cards, view.hand))
    draw = partial(picture.hand_picture, view.cards, view.hand, words.language)
    return Picture(("hand", view.cards.digest, view.hand, words.language), draw, alt)
