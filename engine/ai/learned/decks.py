"""Describe a deck in numbers: what it does in the long run, and what its next hand may hold."""

from functools import lru_cache
from math import sqrt
from typing import Final

from engine.ai.learned.network import Inputs, inputs
from engine.ai.learned.traits import (
    COIN,
    DRAW,
    FORCE,
    MERIT,
    THIN,
    THUNDER,
    TRAITS,
    WEAKEN,
    Scale,
    Traits,
    scale_of,
)
from engine.cards import CardSet, Pile
from engine.piles import without
from engine.state import HAND_SIZE

_DOUBT: Final = 0.03  # This is the variance of even a known hand's power, since effects and heroes change it.
# This is the spread of all five cards together, which varies little from deck to deck.
_POWER_SPREAD: Final = 0.4
_PLAIN_CARD: Final = 0.7  # This is about the power of a good starter card.


class Hand:
    """This holds the mean and spread of a hand's power, where so many cards are drawn from each pile."""

    def __init__(self, traits: list[Traits], draws: list[tuple[Pile, int]]) -> None:
        self.force = self.coin = self.power = self.draw = self.merit = 0.0
        self._force_variance = self._coin_variance = _DOUBT
        self._no_thunder = 1.0
        for pile, count in draws:
            if pile and count > 0:
                self._take(traits, pile, min(1.0, count / len(pile)))
        self.thunder = 1 - self._no_thunder
        self.force_spread, self.coin_spread = sqrt(self._force_variance), sqrt(self._coin_variance)

    def _take(self, traits: list[Traits], pile: Pile, share: float) -> None:
        force = force_squares = coin = coin_squares = 0.0
        for card in pile:
            row = traits[card]
            power = row[FORCE] + row[WEAKEN] / 2
            force += power
            force_squares += power * power
            coin += row[COIN]
            coin_squares += row[COIN] * row[COIN]
            self.power += max(power, row[COIN]) * share
            self.draw += row[DRAW] * share
            self.merit += row[MERIT] * share
            self._no_thunder *= 1 - share * max(0.0, min(1.0, row[THUNDER]))
        size = len(pile)
        unsure = share * (1 - share) * size / max(1, size - 1)
        self.force += force * share
        self.coin += coin * share
        self._force_variance += unsure * (force_squares - force * force / size)
        self._coin_variance += unsure * (coin_squares - coin * coin / size)

    def exorcises(self, need: float) -> float:
        return _chance((self.force - need) / self.force_spread)

    def buys(self, need: float) -> float:
        return _chance((self.coin - need) / self.coin_spread)

    def spends(self, need: float) -> float:
        """Return the chance of meeting this need, with items and artifacts alike."""
        return _chance((self.power - need) / _POWER_SPREAD)


def _chance(spreads: float) -> float:
    """Approximate the normal distribution by arithmetic that is the same on every machine."""
    x = min(1.0, max(0.0, 0.5 + spreads / 4.2))
    return x * x * (3 - 2 * x)


class Deck:
    def __init__(self, cards: CardSet, owned: Pile) -> None:
        scale: Scale = scale_of(cards)
        self.traits = scale.in_deck(owned)
        lasting = tuple([card for card in owned if card not in scale.burning])
        self.hand = hand = Hand(self.traits, [(lasting, HAND_SIZE)])

        totals = [0.0] * TRAITS
        artifacts = big = weak_items = drawn_by_artifacts = either_way = stored = stored_merit = 0.0
        for card in owned:
            row = self.traits[card]
            if card in scale.burning:
                stored += max(row[FORCE], row[COIN] / 2)
                stored_merit += row[MERIT]
                continue
            for trait in range(TRAITS):
                totals[trait] += row[trait]
            if row[FORCE] > 0:
                artifacts += 1
                big += max(0.0, row[FORCE] - _PLAIN_CARD)
                drawn_by_artifacts += row[DRAW]
                either_way += row[COIN]
            else:
                weak_items += max(0.0, _PLAIN_CARD - row[COIN])

        size = max(HAND_SIZE, len(lasting))
        share, items = HAND_SIZE / size, (size - artifacts) / 8
        self.merit = totals[MERIT] * share
        self.thinning = min(2.0, totals[THIN]) * share * items
        self.inputs = inputs(
            [
                *[total * share for total in totals],
                share * 2,
                size / 20,
                items,
                artifacts * share / 2,
                big * share * 2,
                weak_items * share,
                drawn_by_artifacts * share,
                either_way * share,
                totals[FORCE] * HAND_SIZE / max(float(HAND_SIZE), size - totals[DRAW]),
                stored / 2 + stored_merit,
                self.thinning,
                hand.force_spread,
                hand.thunder,
                hand.thunder * hand.force,
                hand.exorcises(1.0),
                hand.buys(1.3),
            ]
        )


deck_of: Final = lru_cache(maxsize=512)(Deck)


class NextHand:
    """This is the next hand of a player whose cards `coming` are drawn before the next shuffle."""

    def __init__(self, cards: CardSet, owned: Pile, coming: Pile) -> None:
        deck: Deck = deck_of(cards, owned)
        rest = without(owned, coming) if len(coming) < HAND_SIZE else ()
        usual, hand = deck.hand, Hand(deck.traits, [(coming, HAND_SIZE), (rest, HAND_SIZE - len(coming))])
        self.deck: Deck = deck
        self.hand: Hand = hand
        self.inputs: Inputs = inputs(
            [
                hand.force - usual.force,
                hand.coin - usual.coin,
                hand.thunder - usual.thunder,
                hand.draw - usual.draw,
                (hand.force - usual.force) * max(0.0, len(coming) / HAND_SIZE - 1),
                len(coming) // HAND_SIZE / 2,
            ]
        )


next_hand_of: Final = lru_cache(maxsize=512)(NextHand)
