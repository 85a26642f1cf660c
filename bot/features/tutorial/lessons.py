"""Each lesson of the tutorial is a position on the standard cards, with a goal for the player."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine import CardSet, Game
from engine.cards import Pile
from engine.state import MARKET_SIZE, NO_BOONS, Player

_SPARE_CARDS = "gourd coin-7 coin-9 ruyi coin-9"
_HEROES = "zhong-kui ge-hong he-xiangu"


@dataclass(frozen=True)
class Lesson:
    """Piles are card ids. A lesson with no `hand` plays on from the one before."""

    name: str
    done: Callable[[Game], bool]
    hand: str | None = None
    deck: str = _SPARE_CARDS
    discard: str = ""
    market: str = ""
    ghosts: str = ""
    hero: bool = False
    kings_fallen: int = 0

    def set_up(self, game: Game) -> Game:
        if self.hand is None:
            return game
        cards = game.cards
        hand, deck = tuple(sorted(_pile(cards, self.hand))), _pile(cards, self.deck)
        discard = _pile(cards, self.discard)
        fallen = cards.kings[: self.kings_fallen]
        standing = [card for card in (*cards.kings, *_pile(cards, self.ghosts)) if card not in fallen]
        return replace(
            game,
            players=[Player(hand, deck, discard, tuple(sorted(hand + deck + discard)), fallen)],
            banished=(),
            market=(*_pile(cards, self.market), *(None,) * MARKET_SIZE)[:MARKET_SIZE],
            stacks=tuple(
                tuple(card for card in standing if cards[card].stack == place)
                for place in range(len(cards.kings))
            ),
            heroes=_pile(cards, _HEROES),
            heroes_up=(self.hero, False, False),
            # One quiet ghost comes up in the swap, to show where ghosts go.
            deck=_pile(cards, "bell water-ghost thunder-9 bag") * 10,
            starting=False,
            boons=NO_BOONS,
            agenda=(),
            question=None,
            last_progress=game.turn,
            last_round=None,
        )


def _pile(cards: CardSet, ids: str) -> Pile:
    return cards.pile_of(ids.split())


def _sold_out(game: Game) -> bool:
    return not game.for_sale


def _exorcised(card_id: str) -> Callable[[Game], bool]:
    return lambda game: game.cards.by_id(card_id).index in game.players[0].trophies


def _banished(card_id: str) -> Callable[[Game], bool]:
    return lambda game: game.cards.by_id(card_id).index in game.banished


# A stored tutorial knows its lesson by its place here, so a new lesson goes at the end.
LESSONS = (
    Lesson("buy", _sold_out, hand="coin-7 gourd", market="whisk"),
    Lesson("one-card", _sold_out, hand="ruyi coin-7 gourd", market="whisk whisk"),
    Lesson(
        "end-turn",
        lambda game: game.question is not None,
        hand="gourd",
        deck="",
        discard="whisk whisk ruyi coin-7",
        market="peach-sword mirror ink-line cinnabar ruler",
    ),
    Lesson("swap", lambda game: game.question is None),
    Lesson(
        "order",
        _exorcised("horned-king"),
        hand="whisk ruler ruler ruler",
        ghosts="wandering-soul water-ghost",
    ),
    Lesson("thunder", _exorcised("jiangshi"), hand="thunder-9 whisk", ghosts="jiangshi", kings_fallen=1),
    Lesson(
        "hero",
        _exorcised("trickster"),
        hand="whisk coin-9 coin-7",
        ghosts="trickster",
        hero=True,
        kings_fallen=1,
    ),
    Lesson(
        "bag",
        _exorcised("wandering-soul"),
        hand="coin-9 coin-9 ruyi",
        market="bag",
        ghosts="wandering-soul",
        kings_fallen=1,
    ),
    Lesson("banish", _banished("gourd"), hand="cinnabar gourd peach-sword", market="whisk", kings_fallen=1),
    Lesson(
        "choose",
        lambda game: _sold_out(game) or _exorcised("water-ghost")(game),
        hand="bag coin-7",
        market="peach-sword",
        ghosts="water-ghost",
        kings_fallen=1,
    ),
)
