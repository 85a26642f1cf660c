"""Describe a finished game from each seat: where all its points came from, and what its player built."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from engine.cards import Pile
from engine.events import Event, EventKind
from engine.mechanics.counts import AbilityMoment
from engine.records.playback import Script
from engine.rules.decks import Threshold, force, per_hand, purse, unmet_thresholds
from engine.rules.scoring import score
from engine.state import Game

_NEARLY = 2
"""A threshold that lacks no more than this was within reach."""


class PointSource(StrEnum):
    KINGS = "kings"
    GHOSTS = "ghosts"
    CARDS = "cards"  # These are the points printed on the cards owned.
    BONUSES = "bonuses"  # These are the rules that count what their owner holds.
    EFFECTS = "effects"
    SEAT = "seat"


class DeckStrength(NamedTuple):
    size: int
    force: float
    """This is the power in artifacts of an average hand."""
    purse: float
    """This is the same in items."""


class SeatAccount(NamedTuple):
    points: dict[PointSource, int]
    """These add up to the seat's score."""
    kings: int
    ghosts: int
    artifacts: Pile
    """These were bought or gained, and so were the items."""
    items: Pile
    banished: int
    heroes: int
    """This counts the calls."""
    halfway: DeckStrength
    final: DeckStrength
    school: tuple[str, int] | None
    """This is the school of which most cards were owned at the end, with their number."""
    scorers: list[tuple[int, int]]
    """These cards scored by bonuses and effects. Each has its points, and the best comes first."""
    near_miss: Threshold | None

    @property
    def total(self) -> int:
        return sum(self.points.values())


class Comparison(NamedTuple):
    halfway_round: int
    accounts: tuple[SeatAccount, ...]


def compare(script: Script) -> Comparison:
    """Compare the seats, or raise IllegalAction if a move is not legal."""
    final = script.deal()
    rounds, events = {final.round: final}, list[Event]()
    for step in script.steps():
        final = step.after
        rounds.setdefault(final.round, final)
        events += step.events
    halfway = max(number for number in rounds if number <= final.round // 2 + 1)
    accounts = [
        _account(rounds[halfway], final, seat, [event for event in events if event.seat == seat])
        for seat in range(final.seat_count)
    ]
    return Comparison(halfway, tuple(accounts))


def _account(halfway: Game, final: Game, seat: int, events: list[Event]) -> SeatAccount:
    cards, player, scored = final.cards, final.players[seat], score(final, seat)
    printed = sum([cards.points[card] for card in player.owned])
    effects = final.merit[seat] if final.merit else 0
    taken = [event.card for event in events if event.kind is EventKind.BOUGHT and event.card is not None]
    taken += [card for event in events if event.kind is EventKind.GAINED for card in event.cards]
    schools = Counter(cards[card].school for card in player.owned if cards[card].school)
    unmet = unmet_thresholds(cards, player.owned, player.trophies)
    return SeatAccount(
        points={
            PointSource.KINGS: scored.kings,
            PointSource.GHOSTS: scored.ghosts,
            PointSource.CARDS: printed,
            PointSource.BONUSES: scored.cards - printed - effects,
            PointSource.EFFECTS: effects,
            PointSource.SEAT: scored.bonus,
        },
        kings=scored.kings_exorcised,
        ghosts=len(player.trophies) - scored.kings_exorcised,
        artifacts=tuple([card for card in taken if force(cards, (card,))]),
        items=tuple([card for card in taken if not force(cards, (card,))]),
        banished=sum([len(event.cards) for event in events if event.kind is EventKind.BANISHED]),
        heroes=sum([event.kind is EventKind.HERO_USED for event in events]),
        halfway=_deck(halfway, seat),
        final=_deck(final, seat),
        school=next(iter(schools.most_common(1)), None),
        scorers=_scorers(final, seat, events),
        near_miss=next((each for each in unmet if each.lacking <= _NEARLY), None),
    )


def _deck(game: Game, seat: int) -> DeckStrength:
    cards, owned = game.cards, game.players[seat].owned
    return DeckStrength(
        len(owned), per_hand(force(cards, owned), owned), per_hand(purse(cards, owned), owned)
    )


def _scorers(final: Game, seat: int, events: list[Event]) -> list[tuple[int, int]]:
    cards, player, points = final.cards, final.players[seat], Counter[int]()
    moment = AbilityMoment(cards, player.owned, player.trophies)
    for card in player.owned + player.trophies:
        points[card] += sum(map(moment.amount, cards.abilities["scoring"].get(card, ())))
    for event in events:
        if event.kind is EventKind.MERIT and event.card is not None:
            points[event.card] += event.amount
    return [(card, total) for card, total in points.most_common() if total]
