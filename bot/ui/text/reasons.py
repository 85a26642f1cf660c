"""The reasons for a hint or a better move, in words."""

from bot.ui.text import abilities
from bot.ui.text import cards as card_text
from bot.ui.text.catalogue import Words
from bot.ui.text.markup import plain
from engine.ai.reasons import Ground, Why
from engine.cards import CardSet

_ABOUT_ITS_RULES = (Why.USEFUL, Why.GROWS, Why.WAITS)


def reason_text(words: Words, cards: CardSet, ground: Ground) -> str:
    """Return one sentence or two, which are safe as markup."""
    if ground.rule is not None:
        rule = abilities.threshold(words, cards, ground.rule)
    elif ground.why in _ABOUT_ITS_RULES:
        rule = card_text.held_rules(words, cards, ground.cards[0])
    else:
        rule = abilities.effects_text(words, ground.effects)
    return words(
        f"why-{ground.why}",
        cards=card_text.in_words(words, cards, ground.cards),
        names=card_text.names(words, cards, ground.cards),
        value=_number(ground.value),
        other=_number(ground.other),
        rule=plain(rule),
    ).strip()


def _number(value: float) -> int | str:
    return int(value) if value == int(value) else f"{value:.1f}"
