"""The public deck and the public area (rules 7-9, 19 and 22)."""

from collections.abc import Iterable

from engine.cards import Pile
from engine.events import Event, EventKind
from engine.rules.piles import replaced
from engine.state import MARKET_SIZE, Ending, Game, Pending


def call_last_round(game: Game, cause: Ending, events: list[Event]) -> None:
    if game.last_round is None:
        game.last_round = cause
        events.append(Event(EventKind.LAST_ROUND, game.active))


def refill(game: Game, events: list[Event]) -> None:
    """Fill the empty places left to right, again and again while ghosts leave gaps."""
    market = list(game.market)
    revealed = []
    while None in market and game.deck:
        gaps = [place for place, card in enumerate(market) if card is None]
        for place, card in zip(gaps, _take_top(game, len(gaps)), strict=False):
            if card in game.cards.ghosts:
                _enter(game, card, events)
            else:
                market[place] = card
                revealed.append(card)
    game.market = tuple(market)
    if revealed:
        events.append(Event(EventKind.REVEALED, game.active, None, tuple(revealed)))
    if None in market:
        call_last_round(game, Ending.DECK, events)


def reveal_extra(game: Game, count: int, events: list[Event]) -> None:
    """An effect's reveal: a ghost is not replaced, and the market may grow past five."""
    taken = _take_top(game, count)
    revealed = []
    for card in taken:
        if card in game.cards.ghosts:
            _enter(game, card, events)
        else:
            place = game.market.index(None) if None in game.market else len(game.market)
            game.market = replaced(game.market, place, card)
            revealed.append(card)
    if revealed:
        events.append(Event(EventKind.REVEALED, game.active, None, tuple(revealed)))
    if len(taken) < count and game.starting:
        call_last_round(game, Ending.DECK, events)


def take(game: Game, places: Iterable[int]) -> Pile:
    """Empty these places and return their cards, left to right."""
    chosen = set(places)
    taken = [card for place, card in enumerate(game.market) if place in chosen and card is not None]
    left = [None if place in chosen else card for place, card in enumerate(game.market)]
    while len(left) > MARKET_SIZE and None in left:
        left.remove(None)
    game.market = tuple(left)
    return tuple(taken)


def put_under(game: Game, places: Iterable[int], events: list[Event]) -> None:
    cards = take(game, places)
    game.deck += cards
    events.append(Event(EventKind.PUT_UNDER, game.active, None, cards))


def _take_top(game: Game, count: int) -> Pile:
    taken, game.deck = game.deck[:count], game.deck[count:]
    return taken


def _enter(game: Game, ghost: int, events: list[Event]) -> None:
    card = game.cards.all[ghost]
    game.stacks = replaced(game.stacks, card.stack, (*game.stacks[card.stack], ghost))
    game.last_progress = game.turn
    events.append(Event(EventKind.GHOST_ENTERED, game.active, ghost))
    for effect in card.on_enter:
        game.agenda += (Pending(ghost, effect),)
