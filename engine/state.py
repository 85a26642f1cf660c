"""This module defines the state of a game. Piles are tuples, so copies and views share them freely."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

from engine.actions import Question
from engine.cards import CardSet, Pile
from engine.cards.model import Pending
from engine.cards.vocabulary import Boons
from engine.extras import PRINTED, Switches, VariantState

RULES_VERSION = 1
"""This is stored with every game.

It rises when the same seed and moves would no longer give the same game.
"""

HAND_SIZE: Final = 5
MARKET_SIZE: Final = 5
MAX_PLAYERS = 5


class Ending(StrEnum):
    DECK = "deck"
    KINGS = "kings"
    STALL = "stall"
    GOAL = "goal"
    TURNS = "turns"
    LAMPS = "lamps"  # A siege was lost.
    FORFEIT = "forfeit"  # Only a result has this ending. The game itself was left unfinished.


PLAYED_OUT = (Ending.DECK, Ending.KINGS, Ending.STALL)


NO_BOONS = Boons()


class Score(NamedTuple):
    ghosts: int
    kings: int
    cards: int
    bonus: int
    kings_exorcised: int

    @property
    def total(self) -> int:
        return self.ghosts + self.kings + self.cards + self.bonus


@dataclass(slots=True)
class Position:
    """This holds what lies open on the table: the part that a game and a view have in common."""

    cards: CardSet
    market: tuple[int | None, ...]
    """The market has five places, with None where one is empty.

    It is longer only while a TRIM question is open.
    """
    stacks: tuple[Pile, ...]
    """Each stack is listed bottom first, so the last card is on top."""
    heroes: Pile
    heroes_up: tuple[bool, ...]
    banished: Pile
    seat_bonus: tuple[int, ...]
    turn: int
    """This counts every player's turns, from 1."""
    active: int
    starting: bool
    """This tells whether the start phase is still running."""
    boons: Boons
    agenda: tuple[Pending, ...]
    """These are effects that have fired and wait behind the open question."""
    question: Question | None
    last_progress: int
    """This is the latest turn with a purchase, an exorcism or a new ghost."""
    last_round: Ending | None
    ending: Ending | None

    def share_with(self, other: "Position") -> None:
        """Fill in a new view or game. Passing all this to a constructor would take twice as long."""
        other.cards = self.cards
        other.market = self.market
        other.stacks = self.stacks
        other.heroes = self.heroes
        other.heroes_up = self.heroes_up
        other.banished = self.banished
        other.seat_bonus = self.seat_bonus
        other.turn = self.turn
        other.active = self.active
        other.starting = self.starting
        other.boons = self.boons
        other.agenda = self.agenda
        other.question = self.question
        other.last_progress = self.last_progress
        other.last_round = self.last_round
        other.ending = self.ending

    @property
    def seat_count(self) -> int:
        return len(self.seat_bonus)

    @property
    def next_seat(self) -> int:
        return (self.active + 1) % self.seat_count

    @property
    def round(self) -> int:
        return round_of(self.turn, self.seat_count)

    @property
    def for_sale(self) -> Pile:
        return tuple([card for card in self.market if card is not None])

    @property
    def open_stack(self) -> int | None:
        for place, stack in enumerate(self.stacks):
            if stack:
                return place
        return None


@dataclass(slots=True)
class Player:
    hand: Pile
    """The hand is sorted, so that it keeps no trace of the deck's order."""
    deck: Pile
    """The top card comes first."""
    discard: Pile
    owned: Pile
    """This holds the hand, deck and discard pile together, sorted."""
    trophies: Pile
    drawn: Pile = field(default=(), compare=False, repr=False)
    """These are the latest cards drawn. No rule reads it: it tells a search which cards it got by luck."""


@dataclass(slots=True)
class Game(Position):
    """A game is a position with its secrets. Show or hand on only a `view` of it."""

    players: list[Player]
    deck: Pile
    """This is the public deck, top card first."""
    seed: int
    shuffles: int
    variants: tuple[str, ...] = ()
    paid: tuple[Pile, ...] = ()
    """This holds this turn's payments, each as its target and then its cards.

    A plain set has no use for them.
    """
    merit: tuple[int, ...] = ()
    """These are the points that effects gave, by seat. It is empty until one does."""
    switches: Switches = PRINTED
    variant_state: VariantState | None = None
    awaiting: tuple[tuple[Pending, ...], ...] = ()
    """For each seat, these effects fire as its next turn starts. It is empty while there are none."""

    def copy(self) -> "Game":
        game = Game.__new__(Game)
        self.share_with(game)
        game.players = [Player(p.hand, p.deck, p.discard, p.owned, p.trophies) for p in self.players]
        game.deck, game.seed, game.shuffles = self.deck, self.seed, self.shuffles
        game.variants, game.paid, game.merit = self.variants, self.paid, self.merit
        game.switches, game.awaiting = self.switches, self.awaiting
        game.variant_state = self.variant_state
        return game


def round_of(turn: int, seats: int) -> int:
    return (turn - 1) // seats + 1
