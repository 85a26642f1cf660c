"""Sample games from a view. Advice, hints and the AI play the real rules on one, and so know no secret."""

from collections import Counter
from functools import lru_cache
from itertools import chain, cycle, islice

from engine.cards import CardSet, Pile
from engine.chance import shuffled
from engine.events import Event, EventKind
from engine.piles import replaced, without
from engine.state import Game, Player
from engine.views import View


def sample(view: View, seed: int) -> Game:
    """Return a game that looks like `view` to its seat, with all that the seat cannot see dealt by `seed`."""
    players = []
    for seat, player in enumerate(view.players):
        known = view.hand if seat == view.seat else view.hands[seat] if view.hands else ()
        hand, deck = _deal(player.owned, player.discard, known, player.hand_count, seed, seat)
        players.append(Player(hand, deck, player.discard, player.owned, player.trophies))
    game = Game.__new__(Game)
    view.share_with(game)
    game.players, game.deck = players, _public_deck(view, seed) if view.deck_count else ()
    game.seed, game.shuffles, game.variants = seed, view.seat_count + 1, view.variants
    game.paid, game.merit, game.awaiting = view.paid, view.merit, view.awaiting
    game.switches, game.variant_state = view.switches, view.variant_state
    return game


def forget_luck(game: Game, events: list[Event]) -> tuple[int, int]:
    """Take back the sampled cards that a move drew and revealed, and say how many of each."""
    player, drawn = game.players[game.active], 0
    for card in player.drawn:
        if card in player.hand:
            player.hand, player.deck, drawn = without(player.hand, (card,)), (*player.deck, card), drawn + 1
    player.drawn = ()
    revealed = [card for event in events if event.kind is EventKind.REVEALED for card in event.cards]
    for card in revealed:
        if card in game.market:
            game.market = replaced(game.market, game.market.index(card), None)
    return drawn, len(revealed)


# A panel asks about one view for each of its buttons.
@lru_cache(maxsize=64)
def _deal(
    owned: Pile, discard: Pile, known: Pile, hand_count: int, seed: int, seat: int
) -> tuple[Pile, Pile]:
    unseen, lacking = shuffled(without(owned, discard + known), seed, seat + 1), hand_count - len(known)
    return tuple(sorted(known + unseen[:lacking])), unseen[lacking:]


def _public_deck(view: View, seed: int) -> Pile:
    won = [player.owned + player.trophies for player in view.players]
    set_aside = view.variant_state.set_aside if view.variant_state else ()
    seen = Counter(chain(view.for_sale, view.banished, set_aside, *view.stacks, *won))
    unseen = [card for card, copy in _numbered_copies(view.cards, seed) if copy >= seen.get(card, 0)]
    # A position that was set up by hand, as a lesson's is, may hold more cards than the box.
    return tuple(islice(cycle(unseen or view.cards.public_deck), view.deck_count))


@lru_cache(maxsize=16)
def _numbered_copies(cards: CardSet, seed: int) -> list[tuple[int, int]]:
    deck = cards.public_deck
    return [(deck[at], deck[:at].count(deck[at])) for at in shuffled(range(len(deck)), seed, 0)]
