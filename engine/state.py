"""The state of a game. Piles are tuples, so copies and views share them freely."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from engine.cards import CardSet, Effect, EffectKind, Pile

HAND_SIZE = 5
MARKET_SIZE = 5
MAX_PLAYERS = 5


class Ending(StrEnum):
    DECK = "deck"
    KINGS = "kings"
    STALL = "stall"


class QuestionKind(StrEnum):
    SWAP = "swap"  # rule 8
    TRIM = "trim"  # rule 19
    REPLENISH = "replenish"  # rule 10
    GAIN = "gain"
    RECALL = "recall"
    BANISH = "banish"
    REDRAW = "redraw"
    DISCARD = "discard"


class Question(NamedTuple):
    """A choice of `least` to `most` of the options, which the active player must make first."""

    kind: QuestionKind
    options: Pile
    least: int
    most: int
    source: int | None = None
    """The card whose effect asks."""
    from_hand: int = 0
    """How many of the options, counted from the first, are in the hand and so are secret."""


class Boons(NamedTuple):
    """What effects have promised for this turn's next purchase and next exorcism."""

    discount: int = 0
    deliver: bool = False
    weaken: int = 0
    """Negative when dread outweighs it."""
    reach: bool = False
    transmute: bool = False

    def plus(self, effect: Effect) -> "Boons":
        """With one of the BOON_EFFECTS added."""
        return _plus(self, effect)

    def after_purchase(self) -> "Boons":
        return Boons(0, False, *self[2:]) if self.discount or self.deliver else self

    def after_exorcism(self) -> "Boons":
        return Boons(*self[:2]) if self.weaken or self.reach or self.transmute else self


NO_BOONS = Boons()

BOON_EFFECTS = frozenset(map(EffectKind, [*Boons._fields, "dread"]))


@lru_cache(maxsize=1024)
def _plus(boons: Boons, effect: Effect) -> Boons:
    match effect.kind:
        case EffectKind.DISCOUNT:
            return boons._replace(discount=boons.discount + effect.amount)
        case EffectKind.DELIVER:
            return boons._replace(deliver=True)
        case EffectKind.WEAKEN:
            return boons._replace(weaken=boons.weaken + effect.amount)
        case EffectKind.DREAD:
            return boons._replace(weaken=boons.weaken - effect.amount)
        case EffectKind.REACH:
            return boons._replace(reach=True)
        case EffectKind.TRANSMUTE:
            return boons._replace(transmute=True)
    raise ValueError(f"{effect.kind} is no boon")


class Pending(NamedTuple):
    source: int
    effect: Effect


@dataclass(slots=True)
class Position:
    """What lies open on the table: the part that a game and a view have in common."""

    cards: CardSet
    market: tuple[int | None, ...]
    """Five places, None where empty; longer only while a TRIM question is open."""
    stacks: tuple[Pile, ...]
    """Each bottom first, so the last card is on top."""
    heroes: Pile
    heroes_up: tuple[bool, ...]
    banished: Pile
    seat_bonus: tuple[int, ...]
    turn: int
    """Counts every player's turns, from 1."""
    active: int
    starting: bool
    """Whether the start phase is still running."""
    boons: Boons
    agenda: tuple[Pending, ...]
    """Effects that have fired and wait behind the open question."""
    question: Question | None
    last_progress: int
    """The latest turn with a purchase, an exorcism or a new ghost."""
    last_round: Ending | None
    ending: Ending | None

    @property
    def seat_count(self) -> int:
        return len(self.seat_bonus)

    @property
    def round(self) -> int:
        return (self.turn - 1) // self.seat_count + 1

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
    """Sorted, so that it keeps no trace of the deck's order."""
    deck: Pile
    """Top card first."""
    discard: Pile
    owned: Pile
    """Hand, deck and discard pile together, sorted."""
    trophies: Pile


@dataclass(slots=True)
class Game(Position):
    """A position with its secrets. Show or hand on only a `view` of it."""

    players: list[Player]
    deck: Pile
    """The public deck, top card first."""
    seed: int
    shuffles: int

    def copy(self) -> Self:
        players = [Player(p.hand, p.deck, p.discard, p.owned, p.trophies) for p in self.players]
        return replace(self, players=players)
