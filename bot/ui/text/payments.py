"""A hand in one short paragraph, and payments in as few letters as still tell which cards they spend."""

import string
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import groupby

from bot.ui.text import symbols
from bot.ui.text.cards import label, times
from bot.ui.text.catalogue import Words
from bot.ui.text.markup import plain
from engine.cards import CardSet, Pile
from engine.rules.targets import Target
from engine.rules.worth import worth

_UNBROKEN = "\N{NO-BREAK SPACE}"


def hand_line(
    words: Words, cards: CardSet, hand: Pile, lettered: Collection[int] = (), targets: Iterable[Target] = ()
) -> str:
    """Such as "🟢 Ruyi 8, Gourd 3 ×2 🔶 Whisk 8🃏1", with letters on `lettered` and their look-alikes.

    Where a card has one other power for all the `targets` that accept it, that shows too: "7→12".
    """
    powers = {cards.power[card] for card in lettered}
    terms = [(target.accepts, target.terms.power) for target in targets if target.terms is not None]

    def entry(index: int, count: int) -> str:
        card = cards[index]
        mark = letter(cards, hand, index) if card.power in powers else ""
        marks = symbols.THUNDER * card.thunder + symbols.effect_marks(card, cards)
        now = {power[index] for accepts, power in terms if index in accepts}
        if len(now) == 1 and card.power not in now:
            mark += f"→{now.pop()}"
        name = plain(words.name(card)) + symbols.tag_marks(cards, card)
        written = f"{name} **{card.power}{mark}** {marks}".strip() + times(count)
        return written.replace(" ", _UNBROKEN)

    held = sorted(
        Counter(hand).items(), key=lambda each: (_kind_order(cards, each[0]), -cards.power[each[0]])
    )
    return " ".join(
        symbols.KINDS[kind] + _UNBROKEN + words("list-separator").join(entry(*each) for each in group)
        for kind, group in groupby(held, key=lambda each: cards[each[0]].kind)
    ) or words("no-cards")


def look_alikes(cards: CardSet, payment: Pile, usable: Iterable[int]) -> set[int]:
    """The cards of a payment whose power alone could as well mean another of the usable cards."""
    powers = Counter(cards.power[card] for card in set(usable))
    return {card for card in payment if powers[cards.power[card]] > 1}


def names_tell_apart(words: Words, cards: CardSet, hand: Pile) -> bool:
    return len({label(words, cards[card]) for card in hand}) == len(set(hand))


def in_full(words: Words, cards: CardSet, payment: Pile) -> str:
    """Such as "Ruyi 🔥8 + Gourd 🔥3 ×2"."""
    return " + ".join(label(words, cards[card]) + times(count) for card, count in Counter(payment).items())


def total(cards: CardSet, target: Target, payment: Pile) -> str:
    """Such as "→18", where the payment is worth something else than its printed powers add up to."""
    made = worth(cards, target, payment)
    return "" if made == cards.total_power(payment) else f"→{made}"


def with_names(words: Words, cards: CardSet, payment: Pile, named: Collection[int]) -> str:
    """Such as "Ruyi 8+3"."""
    return _sum(cards, payment, {card: f"{words.name(cards[card])} {cards.power[card]}" for card in named})


def with_letters(cards: CardSet, hand: Pile, payment: Pile, lettered: Collection[int]) -> str:
    """Such as "8a+3", to be read beside the hand's line."""
    marks = {card: f"{cards.power[card]}{letter(cards, hand, card)}" for card in lettered}
    return _sum(cards, payment, marks)


def _sum(cards: CardSet, payment: Pile, written: dict[int, str]) -> str:
    terms = []
    for card, count in sorted(Counter(payment).items(), key=lambda each: -cards.power[each[0]]):
        term = written.get(card, str(cards.power[card])) + symbols.THUNDER * cards[card].thunder
        terms += [f"{term}×{count}"] if count > 2 else [term] * count
    return "+".join(terms)


def letter(cards: CardSet, hand: Pile, card: int) -> str:
    alike = sorted({other for other in hand if cards.power[other] == cards.power[card]})
    round_, place = divmod(alike.index(card), len(string.ascii_lowercase))
    return string.ascii_lowercase[place] * (round_ + 1) if len(alike) > 1 else ""


def _kind_order(cards: CardSet, card: int) -> int:
    return list(symbols.KINDS).index(cards[card].kind)
