"""In a challenge, one player has a goal and a turn limit (rule 28). The card set says which."""

from engine.cards import Pile
from engine.mechanics import hands
from engine.mechanics.goals import is_met
from engine.piles import merged, replaced, without
from engine.state import HAND_SIZE, MARKET_SIZE, Ending, Game
from engine.variants.printed import Variant


class Challenged(Variant):
    name = "challenge"

    def set_up(self, game: Game) -> None:
        if game.cards.challenge is None or game.seat_count > 1:
            raise ValueError("a challenge needs one player, and a card set with a goal")
        super().set_up(game)
        set_up, player = game.cards.challenge.set_up, game.players[0]
        player.owned = merged(player.owned, _fetch(game, set_up.owned))
        player.hand, player.deck, player.discard, player.drawn = (), (), player.owned, ()
        hands.draw(game, player, HAND_SIZE)
        game.market = (*_fetch(game, set_up.market), *game.market)[:MARKET_SIZE]
        for ghost in _fetch(game, set_up.ghosts):
            place = game.cards[ghost].stack
            game.stacks = replaced(game.stacks, place, (*game.stacks[place], ghost))
        game.heroes = _fetch(game, set_up.heroes) or game.heroes
        game.switches = game.switches._replace(endless=True)

    def ending_after_turn(self, game: Game) -> Ending | None:
        challenge = game.cards.challenge
        assert challenge is not None
        if is_met(game, challenge.goal):
            return Ending.GOAL
        return Ending.TURNS if game.turn >= challenge.turns else super().ending_after_turn(game)


def _fetch(game: Game, ids: tuple[str, ...]) -> Pile:
    cards = game.cards.pile_of(ids)
    for card in cards:
        if card in game.deck:
            game.deck = without(game.deck, (card,))
    return cards
