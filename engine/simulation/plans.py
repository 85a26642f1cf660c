"""This module defines ways to build a deck: a player who leans towards one school's cards, or one theme's."""

from collections import Counter
from dataclasses import dataclass
from operator import itemgetter
from random import Random
from statistics import fmean

from engine.actions import END_TURN, Action
from engine.advice import affordable
from engine.ai.levels import Weighted
from engine.cards import Card, CardSet, Kind, Pool
from engine.cards.vocabulary import Benefit
from engine.effects.next_turn import PLANS
from engine.simulation.sources import Source, catalogue_of
from engine.views import View

MOST_PLANS = 5

_REFILLING = {Benefit.NEW_CARDS, Benefit.CHOSEN_CARDS}
_QUICKENING = {*_REFILLING, Benefit.BETTER_CARDS, Benefit.THINNING}


def wares(cards: CardSet) -> list[Card]:
    """Return each card that is for sale, once."""
    return [cards[card] for card in dict.fromkeys(cards.public_deck) if card not in cards.ghosts]


def schools(cards: CardSet) -> list[str]:
    """Return the schools with cards for sale, the one with most copies first."""
    copies = Counter(cards[card].school for card in cards.public_deck if card not in cards.ghosts)
    return [school for school, _ in copies.most_common() if school]


def refills(card: Card) -> bool:
    """Tell whether the card adds cards to the hand."""
    return any(
        each.meaning.benefit in _REFILLING and not each.harmful and each.word not in PLANS
        for each in card.abilities
    )


def plans_of(source: Source) -> dict[str, frozenset[int]]:
    """Return each plan's own cards.

    Schools come first, and themes make up the number. A pool's are its schools.
    """
    cards = catalogue_of(source)
    for_sale = wares(cards)
    power = fmean([card.power for card in for_sale if card.kind is Kind.ARTIFACT] or [0])
    points = fmean([card.points for card in for_sale] or [0])
    groups = {school: [card for card in for_sale if card.school == school] for school in schools(cards)}
    themes = {
        "big artifacts": [card for card in for_sale if card.kind is Kind.ARTIFACT and card.power > power],
        "thin deck": [card for card in for_sale if _QUICKENING & _benefits(card)],
        "thunder and points": [card for card in for_sale if card.thunder or card.points > points + 1],
    }
    found = [(name, frozenset(card.index for card in own)) for name, own in (groups | themes).items() if own]
    return dict(found[: len(groups) if isinstance(source, Pool) else MOST_PLANS])


def _benefits(card: Card) -> set[Benefit | None]:
    return {ability.meaning.benefit for ability in card.abilities if not ability.harmful}


@dataclass(frozen=True, slots=True)
class Leaning:
    """This level thinks the plan's own cards `lean` points better, and all others as much worse."""

    level: Weighted
    own: frozenset[str]
    """Cards are named by id, since a card has another index in each draw of a pool."""
    lean: float

    def __call__(self, view: View, _chance: Random) -> Action:
        if view.question is None and not affordable(view):
            return END_TURN
        planner = self.level.planner(view)
        planner.worth.lean(lambda card: self.lean * (1 if view.cards[card].id in self.own else -1))
        return max(planner.options(), key=itemgetter(0))[1]
