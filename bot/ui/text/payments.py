"""Describe payments, and give the cause of each figure that differs from the printed one."""

from collections import Counter
from collections.abc import Iterable

from bot.ui.text.cards import label, plain_name, times
from bot.ui.text.catalogue import Words
from engine.actions import Target
from engine.cards import CardSet, Pile
from engine.rules.causes import Figure
from engine.rules.worth import worth


def in_full(words: Words, cards: CardSet, payment: Pile) -> str:
    """Describe a payment for a label, as in "Ruyi 🔥8 + Gourd 🔥3 ×2"."""
    return " + ".join(label(words, cards[card]) + times(count) for card, count in Counter(payment).items())


def total(cards: CardSet, target: Target, payment: Pile) -> str:
    """Show the payment's worth, as in "→18", if it differs from the sum of the printed powers."""
    made = worth(cards, target, payment)
    return "" if made == cards.total_power(payment) else f"→{made}"


def in_figures(words: Words, cards: CardSet, payment: Pile, figures: Iterable[str] = ()) -> str:
    """Describe a payment in markup, as in "Ruyi 8 + Gourd 3 ×2". `figures` replace the printed powers."""
    powers = list(figures) or [str(cards.power[card]) for card in payment]
    return " + ".join(
        f"{plain_name(words, cards[card])}\N{NO-BREAK SPACE}{power}{times(count)}"
        for (card, power), count in Counter(zip(payment, powers, strict=True)).items()
    )


def figure_text(words: Words, cards: CardSet, card: int, figure: Figure, boons: Pile = ()) -> str:
    """Show a figure, as in "16→11 (Thunder Drum)". `boons` are the cards that changed it this turn."""
    if figure.now == figure.printed:
        return str(figure.now)
    names = [
        words("cause-own") if (each, copies) == (card, 1) else plain_name(words, cards[each]) + times(copies)
        for each, copies in Counter(figure.causes).items()
    ]
    names += [plain_name(words, cards[each]) for each in boons]
    causes = words("list-separator").join(dict.fromkeys(names)) or words("cause-earlier")
    return words("figure-changed", printed=figure.printed, now=figure.now, causes=causes)
