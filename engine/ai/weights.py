"""This module defines the numbers behind an AI's judgement.

Most are rates, so that they carry over to other card sets.
"""

import json
from functools import lru_cache
from importlib import resources
from typing import NamedTuple

from engine.cards import CardSet
from engine.cards.vocabulary import Benefit
from engine.views import View

_MANY_SCORERS = 0.05  # This is given as a share of the public deck.


class Weights(NamedTuple):
    """The defaults are round numbers, never tuned. `fadao tune` starts from them."""

    # These weights tell how long the game will last.
    pace: float = 0.45  # These are turns still to come per card in the public deck.
    king_haste: float = 0.5  # This is how much fallen kings shorten that.

    # These tell what a card yields each time it is drawn. Power is counted at the set's points per ward.
    artifact: float = 0.8
    big_artifact: float = 0.0  # This is extra for power above the set's average artifact.
    item: float = 0.1
    item_early: float = 0.3  # This is extra per ten turns of one's own still to come.
    item_scarce: float = 0.0  # This is extra as items become rare in the deck.
    bag: float = 0.1
    thunder: float = 0.4
    draw: float = 0.8  # This and the next two are shares of an average card.
    redraw: float = 0.2
    recall: float = 1.0
    banish: float = 0.5  # This is counted per ten turns to come.
    weaken: float = 0.5
    shopping: float = 0.3  # This covers discount, deliver, reveal and gain.

    # These tell what owning a card is worth.
    card_points: float = 1.0
    dilution: float = 0.8  # This is how much of an average card it pushes out of a hand.
    thinning: float = 1.0  # This scales the gain from banishing a card.
    purchase: float = 0.0  # This is a flat sum for any card taken from the market.

    # These tell what a move is worth now, beyond its points.
    ghost: float = 0.0
    king: float = 0.0
    draw_now: float = 0.6  # This is an unseen card, as a share of an average one.
    reveal_now: float = 0.2

    # These tell what the turn leaves on the table.
    ghosts_left: float = 0.0  # This is counted per point of ghosts that the next player can expect.
    king_left: float = 0.0  # This is the same for a king.
    king_saved: float = 0.0  # This is counted per point of a king that one's own next hand can expect.
    market_left: float = 0.0  # This is counted per point of the best card left for sale.
    victory: float = 0.0  # Ending the game ahead gains this, and ending it behind loses it.


def _shipped(name: str) -> Weights:
    return Weights(**json.loads(resources.files("engine.ai").joinpath(name).read_text(encoding="utf-8")))


NORMAL = Weights()
# A newcomer grabs any ghost, and hardly sees that a card has points, or that it waters down a deck.
EAGER = NORMAL._replace(dilution=0.3, card_points=0.2, ghost=4.0)
THRIFTY = NORMAL._replace(card_points=0.6, purchase=-0.7)  # This puts `normal` midway on both sets.
HARD = _shipped("hard.json")
HARD_WITH_SCORERS = _shipped("hard-with-scorers.json")


def tuned_for(view: View) -> Weights:
    """Where ghosts and kings are all that counts, a thin deck wins. Cards that score call for more buying."""
    return HARD_WITH_SCORERS if _has_many_scorers(view.cards) and not view.switches.together else HARD


@lru_cache(maxsize=32)
def _has_many_scorers(cards: CardSet) -> bool:
    wares = [cards[card] for card in cards.public_deck if card in cards.spendable]
    scoring = [any(each.meaning.benefit is Benefit.POINTS for each in card.abilities) for card in wares]
    return sum(scoring) >= _MANY_SCORERS * len(cards.public_deck)
