"""Explain why the rules refused a move."""

from bot.ui.text import abilities
from bot.ui.text import cards as card_text
from bot.ui.text.catalogue import Words
from bot.ui.text.markup import plain
from engine import CardSet, IllegalAction
from engine.cards import Kind


def explain(words: Words, cards: CardSet, illegal: IllegalAction) -> str:
    target = None if illegal.target is None else cards[illegal.target]
    at_fault = (
        words("illegal-that-card") if illegal.card is None else card_text.label(words, cards[illegal.card])
    )
    kinds = target.accepted_kinds if target and not target.accepted_by_name else ()
    return words(
        f"illegal-{illegal.reason}",
        target=card_text.plain_name(words, target) if target else "",
        accepted=plain(card_text.accepted(words, cards, target)) if target else "",
        spent=words(
            "kind-cards" if len(kinds) != 1 else "kind-items" if Kind.ITEM in kinds else "kind-artifacts"
        ),
        card=plain(at_fault),
        traits=plain(words("sentence-separator").join(abilities.sentences(words, cards, target, ("traits",))))
        if target
        else "",
        need=illegal.need,
        have=illegal.have,
    )
