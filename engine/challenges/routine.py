"""Routine play takes no thought. A daily deal is used only if its par asks for more than this."""

from random import Random

from engine.actions import BUY, END_TURN, EXORCISE, Action
from engine.advice import offers
from engine.ai.simple import baseline
from engine.cards import CardSet, Kind
from engine.mechanics.goals import is_won
from engine.rules.moves import apply
from engine.rules.setup import new_game
from engine.views import View, view


def routine(seen: View, chance: Random) -> Action:
    """Take the first exorcism on offer, or else the dearest artifact, with the payment that is proposed."""
    if seen.question is not None:
        return baseline(seen, chance)
    cards, offered = seen.cards, offers(seen)
    exorcisms = [offer for offer in offered if offer.target.verb is EXORCISE]
    purchases = [offer for offer in offered if offer.target.verb is BUY]
    artifacts = [offer for offer in purchases if cards[offer.target.card].kind is Kind.ARTIFACT]
    artifacts.sort(key=lambda offer: -cards.cost[offer.target.card])
    return next((offer.target.paid_with(offer.payment) for offer in (*exorcisms, *artifacts)), END_TURN)


def is_won_by_routine(cards: CardSet, seed: int, turns: int) -> bool:
    """Say whether `routine` or `baseline` reaches the challenge's goal within so many turns."""
    for strategy in (baseline, routine):
        game, _ = new_game(1, seed, cards)
        while game.ending is None and game.turn <= turns:
            apply(game, strategy(view(game, 0), Random(0)))
        if game.turn <= turns and is_won(game):
            return True
    return False
