"""Payments in words, and every figure in them that differs from the printed one with its cause."""

from collections import Counter
from collections.abc import Iterable

from bot.ui.text.cards import label, plain_name, times
from bot.ui.text.catalogue import Words
from engine.actions import Target
from engine.cards import CardSet, Pile
from engine.rules.causes import Figure
from engine.rules.worth import worth


def in_full(words: Words, cards: CardSet, payment: Pile) -> str:
    """Return such as "Ruyi 🔥8 + Gourd 🔥3 ×2", for a label."""
    return " + ".join(label(words, cards[card]) + times(count) for card, count in Counter(payment).items())


def total(cards: CardSet, target: Target, payment: Pile) -> str:
    """Return such as "→18" where the payment is worth something else than its printed powers add up to."""
    made = worth(cards, target, payment)
    return "" if made == cards.total_power(payment) else f"→{made}"


def in_figures(words: Words, cards: CardSet, payment: Pile, figures: Iterable[str] = ()) -> str:
    """Return such as "Ruyi 8 + Gourd 3 ×2", safe as markup. `figures` stand in for the printed powers."""
    powers = list(figures) or [str(cards.power[card]) for card in payment]
    return " + ".join(
        f"{plain_name(words, cards[card])}\N{NO-BREAK SPACE}{power}{times(count)}"
        for (card, power), count in Counter(zip(payment, powers, strict=True)).items()
    )


def figure_text(words: Words, cards: CardSet, card: int, figure: Figure, boons: Pile = ()) -> str:
    """Return such as "16→11 (Thunder Drum)". `boons` are the cards whose effects changed it this turn."""
    if figure.now == figure.printed:
        return str(figure.now)
    names = [
        words("cause-own") if (each, copies) == (card, 1) else plain_name(words, cards[each]) + times(copies)
        for each, copies in Counter(figure.causes).items()
    ]
    names += [plain_name(words, cards[each]) for each in boons]
    causes = words("list-separator").join(dict.fromkeys(names)) or words("cause-earlier")
    return words("figure-changed", printed=figure.printed, now=figure.now, causes=causes)
