"""Moves as buttons that name their payment, and the screen for paying another way."""

import string
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from rich.cells import cell_len

from bot.tables.model import Scene
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Selection, Tap
from bot.ui.screens.picker import card_option, picker_rows
from bot.ui.screens.screen import (
    BUTTONS_PER_ROW,
    GOLD,
    OPTIONS_PER_MENU,
    Button,
    Embed,
    Menu,
    Screen,
    Style,
    note,
)
from bot.ui.text import Words, payments, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import plain
from engine import Action, Verb, View
from engine.cards import Pile
from engine.rules.payments import usable
from engine.rules.targets import Target, target_at

LABEL_CELLS = 34
"""What a phone shows of a button's label."""

_STYLES = {Verb.EXORCISE: Style.DANGER, Verb.BUY: Style.PRIMARY, Verb.HERO: Style.PLAIN}


class Wording(Enum):
    FULL = auto()
    BRIEF = auto()
    """So that two buttons share a line."""
    TERSE = auto()
    """The button's colour stands for the verb."""


class MoveButton(NamedTuple):
    button: Button
    lettered: set[int]
    """The cards that its label calls by a letter, which the hand's line must then show."""


def move_name(words: Words, view: View, target: Target) -> str:
    """Such as "Buy Whisk"."""
    stack = symbols.STACK_NUMBERS[target.place] if target.verb is Verb.EXORCISE else ""
    name = card_text.name_for_sale(words, view.cards, target.card, view.for_sale)
    return words(f"move-{target.verb}", name=name, stack=stack)


def action_text(words: Words, view: View, action: Action) -> str:
    """Any action of the viewer's as a phrase, not yet safe as markup."""
    if action.verb is Verb.END_TURN:
        return words("button-end-turn")
    if action.verb is Verb.CHOOSE:
        assert view.question is not None
        picked = [card_text.label(words, view.cards[view.question.options[pick]]) for pick in action.picks]
        if not picked:
            return words("button-decline")
        return words(f"answer-{view.question.kind}", cards=words("list-separator").join(picked))
    target = target_at(view, action.verb, action.place)
    paid = payments.in_full(words, view.cards, action.payment) + payments.total(
        view.cards, target, action.payment
    )
    return words("move-paid-with", move=move_name(words, view, target), payment=paid)


def pay_control(scene: Scene, target: Target, payment: Pile) -> Control:
    hand = scene.view.hand
    # A hand is sorted, so copies of a card lie side by side.
    places = [hand.index(card) + copy for card in set(payment) for copy in range(payment.count(card))]
    return parts.control(scene.table, Tap.PAY, Selection(target.verb, target.place).with_chosen(places))


def move_button(words: Words, scene: Scene, target: Target, payment: Pile, wording: Wording) -> MoveButton:
    """It pays only if its whole label fits. Otherwise it opens the payments, where there is room."""
    for label, lettered in _labels(words, scene.view, target, payment, wording):
        if cell_len(label) <= LABEL_CELLS:
            return MoveButton(
                Button(label, pay_control(scene, target, payment), _STYLES[target.verb]), lettered
            )
    return MoveButton(payments_button(words, scene, target), set())


def payments_button(words: Words, scene: Scene, target: Target) -> Button:
    ask = parts.control(scene.table, Tap.PAYMENTS, Selection(target.verb, target.place))
    return Button(f"{move_name(words, scene.view, target)}…", ask, _STYLES[target.verb])


def payment_screen(
    words: Words, scene: Scene, target: Target, ranked: list[Pile], draft: Selection | None = None
) -> Screen:
    view, cards = scene.view, scene.view.cards
    proposals, spelt_out = [], []
    for number, payment in enumerate(ranked[:BUTTONS_PER_ROW], 1):
        label = payments.in_full(words, cards, payment) + payments.total(cards, target, payment)
        if cell_len(label) > LABEL_CELLS:
            label, text = words("payment-number", number=number), plain(label)
            spelt_out.append(words("payment-spelt-out", label=label, payment=text))
        proposals.append(Button(label, pay_control(scene, target, payment), _STYLES[target.verb]))
    # Pages count places in the hand, so a hand that needs pages is offered whole.
    paged = len(usable(view.hand, target)) > OPTIONS_PER_MENU
    offered = [(place, card) for place, card in enumerate(view.hand) if paged or card in target.accepts]
    options = [card_option(words, cards, card, place) for place, card in offered]
    own_choice = Selection(target.verb, target.place)
    prompt = words("payment-own", need=target.need)
    menu = Menu(prompt, parts.control(scene.table, Tap.PAY, own_choice), options, 1, len(options))
    embed = Embed(
        title=plain(move_name(words, view, target)),
        text=card_text.line(words, cards, target.card, target.need),
        fields=[(words("panel-hand"), card_text.listing(words, cards, view.hand))],
        colour=GOLD,
    )
    back = [Button(words("button-back"), parts.control(scene.table, Tap.HAND))]
    return Screen(
        embed=embed,
        rows=[proposals, *picker_rows(words, scene.table, menu, draft or own_choice), back],
        note=note(card_text.in_force_text(words, view), words("payment-choose"), *spelt_out, colour=GOLD),
    )


def _labels(
    words: Words, view: View, target: Target, payment: Pile, wording: Wording
) -> Iterator[tuple[str, set[int]]]:
    """From the clearest to the shortest."""
    cards, brief = view.cards, _brief_name(words, view, target, terse=wording is Wording.TERSE)
    alike = payments.look_alikes(cards, payment, usable(view.hand, target))
    total = payments.total(cards, target, payment)
    if wording is not Wording.FULL and cards.total_power(payment) >= target.need:
        total = ""  # Nobody wonders why it is enough.
    figures = payments.with_letters(cards, view.hand, payment, alike) + total
    if wording is Wording.FULL:
        move = move_name(words, view, target)
        if alike and payments.names_tell_apart(words, cards, view.hand):
            named = payments.with_names(words, cards, payment, alike) + total
            yield from ((f"{each} · {named}", set()) for each in (move, brief))
        yield _label(move, symbols.POWER + figures), alike
    # Without the flame a lone number would pass for the price.
    yield (
        _label(brief, figures if wording is not Wording.FULL and "+" in figures else symbols.POWER + figures),
        alike,
    )


def _label(move: str, paid: str) -> str:
    """A name that ends in a number must not run on into the payment."""
    return f"{move} · {paid}" if move[-1] in string.digits else f"{move} {paid}"


def _brief_name(words: Words, view: View, target: Target, *, terse: bool = False) -> str:
    """Such as "Exorcise ②", "Ge Hong" and "Buy Sword"."""
    if target.verb is Verb.EXORCISE:
        stack = symbols.STACK_NUMBERS[target.place]
        return (
            symbols.KINDS[view.cards[target.card].kind] + stack
            if terse
            else words("button-exorcise", stack=stack)
        )
    if target.verb is Verb.HERO:
        return words.name(view.cards[target.card])
    name = card_text.short_name_for_sale(words, view.cards, target.card, view.for_sale)
    return name if terse else words("button-buy", name=name)
