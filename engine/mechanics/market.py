"""Manage the public deck and the public area (rules 7-9, 19 and 22)."""

from collections.abc import Iterable

from engine.cards import Pile
from engine.cards.model import Pending
from engine.events import Event, EventKind
from engine.mechanics.entering import stack_for
from engine.mechanics.firing import fire
from engine.mechanics.telling import tell, tell_of
from engine.piles import replaced
from engine.state import MARKET_SIZE, Ending, Game


def call_last_round(game: Game, cause: Ending, events: list[Event]) -> None:
    if game.last_round is None and not game.switches.endless:
        game.last_round = cause
        tell(game, events, EventKind.LAST_ROUND)


def refill(game: Game, events: list[Event]) -> None:
    """Fill the empty places left to right, again and again while ghosts leave gaps."""
    market, ghosts, deck = list(game.market), game.cards.ghosts, game.deck
    revealed: Pile = ()
    taken = 0
    while None in market and taken < len(deck):
        for place, lying in enumerate(market):
            if lying is None and taken < len(deck):
                card = deck[taken]
                taken += 1
                if card in ghosts:
                    enter(game, card, events)
                else:
                    market[place] = card
                    revealed += (card,)
    game.market, game.deck = tuple(market), deck[taken:]
    tell_of(game, events, EventKind.REVEALED, revealed)
    if None in market:
        call_last_round(game, Ending.DECK, events)


def reveal_extra(game: Game, count: int, events: list[Event]) -> None:
    """Reveal a card for an effect. A ghost is not replaced, and the market may grow past five."""
    taken, game.deck = game.deck[:count], game.deck[count:]
    revealed: Pile = ()
    for card in taken:
        if card in game.cards.ghosts:
            enter(game, card, events)
        else:
            place = game.market.index(None) if None in game.market else len(game.market)
            game.market = replaced(game.market, place, card)
            revealed += (card,)
    tell_of(game, events, EventKind.REVEALED, revealed)
    if len(taken) < count and game.starting:
        call_last_round(game, Ending.DECK, events)


def take(game: Game, places: Iterable[int]) -> Pile:
    """Empty these places and return their cards."""
    left = list(game.market)
    taken: Pile = ()
    for place in places:
        if (card := left[place]) is not None:
            taken += (card,)
            left[place] = None
    while len(left) > MARKET_SIZE and None in left:
        left.remove(None)
    game.market = tuple(left)
    return taken


def put_under(game: Game, places: Iterable[int], events: list[Event]) -> None:
    cards = take(game, places)
    game.deck += cards
    tell(game, events, EventKind.PUT_UNDER, cards=cards)
    if not game.cards.plain:
        fire(game, "on_under", cards)


def enter(game: Game, ghost: int, events: list[Event]) -> None:
    card = game.cards.all[ghost]
    place = card.stack if game.cards.plain else stack_for(game, ghost)
    game.stacks = replaced(game.stacks, place, (*game.stacks[place], ghost))
    game.last_progress = game.turn
    tell(game, events, EventKind.GHOST_ENTERED, ghost, amount=0 if place == card.stack else place + 1)
    if game.cards.plain:
        for effect in card.on_enter:
            game.agenda += (Pending(ghost, effect),)
    else:
        fire(game, "on_enter", (ghost,))
