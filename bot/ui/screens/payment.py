"""Build the buttons for moves, and the screen for paying another way."""

from collections.abc import Sequence

from rich.cells import cell_len

from bot.table.model import Scene
from bot.ui.screens import happenings, parts
from bot.ui.screens.controls import Control, Selection, Tap
from bot.ui.screens.picker import card_option, option_label, picker_rows
from bot.ui.screens.screen import (
    BUTTONS_PER_ROW,
    CINNABAR,
    GOLD,
    JADE,
    OPTIONS_PER_MENU,
    Button,
    Embed,
    Menu,
    Option,
    Screen,
    Style,
    note,
)
from bot.ui.text import Words, payments, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.emblems import emoji
from bot.ui.text.hand import hand_text, present_powers
from bot.ui.text.markup import fitted, lines, plain
from bot.ui.text.offers import cost_text, gain_text, hero_option_text
from engine import Action, Verb, View
from engine.actions import Target
from engine.advice import Offer, preview
from engine.cards import Pile
from engine.rules.payments import usable
from engine.rules.targets import target_at

LABEL_CELLS = 34
"""A phone shows this much of a button's label."""

_STYLES = {Verb.EXORCISE: Style.DANGER, Verb.BUY: Style.PRIMARY, Verb.HERO: Style.PLAIN}


def move_name(words: Words, view: View, target: Target) -> str:
    """Name a move, as in "Buy Whisk"."""
    stack = symbols.STACK_NUMBERS[target.place] if target.verb is Verb.EXORCISE else ""
    name = card_text.name_for_sale(words, view.cards, target.card, view.for_sale)
    return words(f"move-{target.verb}", name=name, stack=stack)


def action_text(words: Words, view: View, action: Action, *, paid: bool = True) -> str:
    """Return any action of the viewer's as a phrase, which is not yet safe as markup."""
    if action.verb is Verb.END_TURN:
        return words("button-end-turn")
    if action.verb is Verb.CHOOSE:
        assert view.question is not None
        picked = [option_label(words, view, pick) for pick in action.picks]
        if not picked:
            return words("button-decline")
        return words(f"answer-{view.question.kind}", cards=words("list-separator").join(picked))
    target = target_at(view, action.verb, action.place)
    if not paid:
        return move_name(words, view, target)
    payment = payments.in_full(words, view.cards, action.payment) + payments.total(
        view.cards, target, action.payment
    )
    return words("move-paid-with", move=move_name(words, view, target), payment=payment)


def pay_control(scene: Scene, target: Target, payment: Pile) -> Control:
    return parts.control(scene.table, Tap.PAY, _selection(scene.view.hand, target, payment))


def _selection(hand: Pile, target: Target, payment: Pile) -> Selection:
    # A hand is sorted, so copies of a card lie side by side.
    places = [hand.index(card) + copy for card in set(payment) for copy in range(payment.count(card))]
    return Selection(target.verb, target.place).with_chosen(places)


def move_button(words: Words, scene: Scene, offer: Offer) -> Button:
    """Build a button with the emblem and name of the move's entry in the panel, which tells the payment."""
    return _named_button(words, scene.view, offer.target, pay_control(scene, offer.target, offer.payment))


def hero_menu(words: Words, scene: Scene, heroes: Sequence[Offer]) -> Menu:
    view, options = scene.view, []
    for offer in heroes:
        label, detail = hero_option_text(words, view, offer)
        chosen = _selection(view.hand, offer.target, offer.payment)
        options.append(Option(label, str(chosen), detail, emoji(view.cards[offer.target.card])))
    return Menu(
        words("offers-hero-menu", count=len(options)), parts.control(scene.table, Tap.CALL_HERO), options
    )


def payments_button(words: Words, scene: Scene, target: Target) -> Button:
    ask = parts.control(scene.table, Tap.PAYMENTS, Selection(target.verb, target.place))
    return _named_button(words, scene.view, target, ask, "…")


def _named_button(words: Words, view: View, target: Target, control: Control, suffix: str = "") -> Button:
    name = card_text.name_for_sale(words, view.cards, target.card, view.for_sale)
    stack = f" {symbols.STACK_NUMBERS[target.place]}" if target.verb is Verb.EXORCISE else ""
    return Button(name + stack + suffix, control, _STYLES[target.verb], emoji(view.cards[target.card]))


def payment_screen(
    words: Words, scene: Scene, target: Target, ranked: list[Pile], draft: Selection | None = None
) -> Screen:
    view, cards = scene.view, scene.view.cards
    powers, boons = present_powers(view), happenings.boon_sources(scene)
    proposals, told = [], []
    for number, payment in enumerate(ranked[:BUTTONS_PER_ROW], 1):
        offer, label = preview(view, target, payment), words("payment-number", number=number)
        told += [
            f"**{label}** {gain_text(words, view, offer)}".strip(),
            cost_text(words, view, offer, powers, boons),
        ]
        if cell_len(named := f"{number}. {payments.in_full(words, cards, payment)}") <= LABEL_CELLS:
            label = named
        proposals.append(Button(label, pay_control(scene, target, payment), _STYLES[target.verb]))
    # Pages count places in the hand, so a hand that needs pages is offered whole.
    paged = len(usable(view.hand, target)) > OPTIONS_PER_MENU
    offered = [(place, card) for place, card in enumerate(view.hand) if paged or card in target.accepts]
    options = [card_option(words, cards, card, place) for place, card in offered]
    own_choice = Selection(target.verb, target.place)
    prompt = words("payment-own", need=target.need)
    menu = Menu(prompt, parts.control(scene.table, Tap.PAY, own_choice), options, 1, len(options))
    about, hand, ways = fitted(
        lines(card_text.line(words, cards, target.card, target.need), card_text.in_force_text(words, view)),
        hand_text(words, view, powers),
        lines(*told, words("payment-choose")),
        left_out=words("panel-rules-left-out"),
    )
    back = [Button(words("button-back"), parts.control(scene.table, Tap.HAND))]
    return Screen(
        embed=Embed(plain(move_name(words, view, target)), about, colour=CINNABAR),
        blocks=[Embed(text=hand, colour=GOLD)],
        note=note(ways, colour=JADE),
        rows=[proposals, *picker_rows(words, scene.table, menu, draft or own_choice), back],
    )
