"""Three ways to build a deck, each played by `normal` with a marked taste."""

from statistics import fmean
from typing import NamedTuple

from engine.ai import Strategy
from engine.ai.levels import TWO_MOVES, Weighted
from engine.ai.weights import NORMAL
from engine.cards import CardSet, Kind, Pile

# All three are equally choosy, so that a duel compares plans and not thrift.
_CHOOSY = NORMAL._replace(dilution=1.0)

_TASTES = {
    "big artifacts": _CHOOSY._replace(big_artifact=1.5, thunder=0.0, banish=0.0),
    "thin deck": _CHOOSY._replace(banish=1.0, thinning=1.5, thunder=0.0),
    "thunder and points": _CHOOSY._replace(thunder=1.0, card_points=1.5, banish=0.0),
}

PLANS: dict[str, Strategy] = {name: Weighted(taste, TWO_MOVES) for name, taste in _TASTES.items()}


class DeckProfile(NamedTuple):
    """Means over final decks, which show that the plans really differ."""

    size: float
    artifact_power: float
    thunder_cards: float
    card_points: float


def profile(cards: CardSet, decks: list[Pile]) -> DeckProfile:
    held = [cards[card] for deck in decks for card in deck]
    return DeckProfile(
        size=len(held) / len(decks),
        artifact_power=fmean([card.power for card in held if card.kind is Kind.ARTIFACT] or [0]),
        thunder_cards=sum(card.thunder for card in held) / len(decks),
        card_points=sum(card.points for card in held) / len(decks),
    )
