"""A player's own cards in words: the hand, the piles and the schools."""

from collections import Counter
from collections.abc import Sequence

from bot.ui.text import abilities, payments, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.catalogue import Words
from bot.ui.text.markup import lines, plain, subtext
from engine import View
from engine.cards import Card
from engine.cards.abilities import Role
from engine.rules.causes import Figure, bill
from engine.rules.targets import Target, targets

_MOST_SCHOOLS = 8


def present_powers(view: View) -> dict[int, Figure]:
    """Return each card's power as the table stands, before a target or a payment changes it further."""
    cards = view.cards
    powers = {card: Figure(cards.power[card], cards.power[card]) for card in view.hand}
    if cards.plain or view.seat != view.active:
        return powers
    open_targets = targets(view)
    return {card: _present_power(view, open_targets, card) or printed for card, printed in powers.items()}


def _present_power(view: View, open_targets: Sequence[Target], card: int) -> Figure | None:
    printed = view.cards.power[card]
    settled = {
        target.terms.power[card]: target for target in open_targets if target.terms and card in target.accepts
    }
    now = min(settled, key=lambda power: abs(power - printed), default=printed)
    return None if now == printed else bill(view, settled[now], (card,)).powers[0]._replace(now=now)


def hand_text(words: Words, view: View, powers: dict[int, Figure]) -> str:
    assert view.seat is not None
    cards, player = view.cards, view.players[view.seat]
    held = sorted(Counter(view.hand).items(), key=lambda each: _order(cards[each[0]]))
    entries = [
        lines(
            card_text.card_heading(
                words, cards, card, payments.figure_text(words, cards, card, powers[card]), copies
            ),
            subtext(plain(card_text.held_rules(words, cards, card))),
        )
        for card, copies in held
    ]
    heading = words("hand-heading", deck=player.deck_count, discard=len(player.discard))
    return lines(heading, *(entries or [words("hand-empty")]), subtext(schools_text(words, view, view.seat)))


def schools_text(words: Words, view: View, seat: int) -> str:
    """Count the seat's cards of each school, towards the threshold of a card that it owns or could buy."""
    cards, owned = view.cards, view.players[seat].owned
    held = Counter(tag for card in owned for tag in cards[card].tags)
    thresholds = [
        (count.among, count.size)
        for card in {*owned, *view.for_sale}
        for ability in cards[card].abilities
        for count in ability.counts
        if count.word == "owned" and count.role is Role.IF
    ]
    told = []
    for tag, count in held.most_common(_MOST_SCHOOLS):
        goal = min((size for among, size in thresholds if among == tag and size > count), default=0)
        school = plain(abilities.tag_label(words, cards, tag))
        entry = words("school-towards", count=count, goal=goal, school=school) if goal else ""
        told.append(entry or words("school-count", count=count, school=school))
    return words("schools-owned", counts=words("list-separator").join(told)) if told else ""


def _order(card: Card) -> tuple[int, int, int]:
    return list(symbols.KINDS).index(card.kind), -card.power, card.index
