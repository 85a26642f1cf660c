"""Describe a siege's lamps and its coming threat."""

from bot.ui.text import cards as card_text
from bot.ui.text.catalogue import Words
from engine import View
from engine.variants.siege import altar_in, coming_threat


def threat_text(words: Words, view: View) -> str:
    """Tell what happens if the turn ends now. Outside a running siege there is nothing to tell."""
    if (altar := altar_in(view)) is None or view.ending is not None:
        return ""
    if (threat := coming_threat(view)) is None:
        return words("siege-respite")
    cards = view.cards
    message = "siege-threat-fatal" if threat.lamps >= altar.lamps else "siege-threat"
    deed = words(
        f"threat-{threat.kind}",
        king=card_text.bold(words, cards[cards.kings[threat.stack]]),
        lamps=threat.lamps,
        heroes=sum(view.heroes_up),
        known=len(threat.cards),
        cards=" ".join(card_text.bold(words, cards[card]) for card in threat.cards),
    )
    return words(message, deed=deed)


def lamps_text(words: Words, view: View) -> str:
    altar = altar_in(view)
    return words("siege-lamps", lamps=altar.lamps, most=altar.most_lamps) if altar else ""
