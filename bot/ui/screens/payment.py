"""Moves as buttons that name their payment, and the screen for paying another way."""

from bot.tables.model import Scene
from bot.ui.screens import parts
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.picker import card_option, picker_rows
from bot.ui.screens.screen import BUTTONS_PER_ROW, GOLD, OPTIONS_PER_MENU, Button, Embed, Menu, Screen, Style
from bot.ui.text import Words, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import paragraphs, plain
from engine import Action, Verb, View
from engine.advice import ranked_payments
from engine.cards import Pile
from engine.rules.payments import usable
from engine.rules.targets import Target, target_at

_STYLES = {Verb.EXORCISE: Style.DANGER, Verb.BUY: Style.PRIMARY, Verb.HERO: Style.PLAIN}


def move_name(words: Words, view: View, target: Target) -> str:
    """Such as "Buy Whisk"."""
    stack = symbols.STACK_NUMBERS[view.cards[target.card].stack]
    name = card_text.name_for_sale(words, view.cards, target.card, view.for_sale)
    return words(f"move-{target.verb}", name=name, stack=stack)


def action_text(words: Words, view: View, action: Action) -> str:
    """Any action of the viewer's as a phrase, not yet safe as markup."""
    if action.verb is Verb.END_TURN:
        return words("button-end-turn")
    if action.verb is Verb.CHOOSE:
        assert view.question is not None
        picked = [card_text.label(words, view.cards[view.question.options[pick]]) for pick in action.picks]
        return (
            words("move-choose", cards=words("list-separator").join(picked))
            if picked
            else words("button-decline")
        )
    move = move_name(words, view, target_at(view, action.verb, action.place))
    return words(
        "move-paid-with", move=move, payment=card_text.payment_label(words, view.cards, action.payment)
    )


def pay_button(words: Words, scene: Scene, target: Target, payment: Pile, label: str | None = None) -> Button:
    view = scene.view
    selection = Selection(target.verb, target.place, _places_in_hand(view.hand, payment))
    label = label or words(
        "button-move", move=move_name(words, view, target), sum=card_text.payment_sum(view.cards, payment)
    )
    return Button(label, parts.control(scene.table, Tap.PAY, selection), _STYLES[target.verb])


def payment_screen(words: Words, scene: Scene, target: Target, draft: Selection | None = None) -> Screen:
    view, cards = scene.view, scene.view.cards
    proposals = [
        pay_button(words, scene, target, payment, card_text.payment_label(words, cards, payment))
        for payment in ranked_payments(view, target)[:BUTTONS_PER_ROW]
    ]
    # Pages count places in the hand, so a hand that needs pages is offered whole.
    paged = len(usable(view.hand, target)) > OPTIONS_PER_MENU
    offered = [(place, card) for place, card in enumerate(view.hand) if paged or card in target.accepts]
    options = [card_option(words, cards, card, place) for place, card in offered]
    own_choice = Selection(target.verb, target.place)
    menu = Menu(
        words("payment-own"), parts.control(scene.table, Tap.PAY, own_choice), options, 1, len(options)
    )
    embed = Embed(
        title=plain(move_name(words, view, target)),
        text=paragraphs(card_text.line(words, cards, target.card, target.need), words("payment-choose")),
        fields=[(words("panel-hand"), card_text.listing(words, cards, view.hand))],
        colour=GOLD,
    )
    back = [Button(words("button-back"), parts.control(scene.table, Tap.HAND))]
    return Screen(
        embed=embed, rows=[proposals, *picker_rows(words, scene.table, menu, draft or own_choice), back]
    )


def _places_in_hand(hand: Pile, payment: Pile) -> frozenset[int]:
    # A hand is sorted, so copies of a card lie side by side.
    return frozenset(hand.index(card) + copy for card in set(payment) for copy in range(payment.count(card)))
