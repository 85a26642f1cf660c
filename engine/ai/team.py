"""To play for the team, the planner counts the lamps and the next player's turn as its own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from statistics import fmean

from engine.actions import EXORCISE, Action, QuestionKind
from engine.ai.appraisal import Appraisal
from engine.ai.outlook import Outlook
from engine.ai.planner import Planner, Search
from engine.ai.weights import Weights
from engine.cards import Pile
from engine.chance import shuffled
from engine.extras import PRINTED
from engine.mechanics.questions import picked
from engine.piles import merged, replaced, without
from engine.rules import legal
from engine.rules.moves import apply
from engine.rules.payments import cheapest_payment
from engine.rules.targets import target_at
from engine.sampling import sample
from engine.state import HAND_SIZE, NO_BOONS, Ending, Game
from engine.variants.siege import altar_in
from engine.variants.siege.threats import ThreatKind, coming_threat, strongest
from engine.views import View

# These are in the appraisal's points.
_LAMP = 1.5
_VICTORY = 200.0
_GIFT = 0.3  # A gift must do this much, so that nobody is handed rubbish.

_NEXT_TURN = 0.8  # This is the share of the next player's exorcisms that counts now.
_PURCHASE = 0.5  # This is the same for their best purchase.
_IN_HAND = 0.25  # This is the share of a card's usual yield that it promises beyond those.
_OWN_HANDS = 3  # These are samples of the next hand, for someone who plays alone.


def planner_for(view: View, weights: Weights, search: Search) -> Planner:
    return (TeamPlanner if view.switches.together else Planner)(view, weights, search)


def saves_lamps(view: View, action: Action) -> bool:
    """Tell whether the coming threat puts out fewer lamps after this payment, its king still standing."""
    if altar_in(view) is None or not action.payment:
        return False
    apply(game := sample(view, seed=0), action)
    before, after = coming_threat(view), coming_threat(game)
    return before is not None and after is not None and after.lamps < before.lamps


@dataclass(frozen=True, slots=True)
class Selfish:
    """This is the yardstick for teamwork. It takes a siege for an ordinary game, and plays for points."""

    strategy: Callable[[View, Random], Action]

    def __call__(self, view: View, chance: Random) -> Action:
        return self.strategy(replace(view, variants=(), switches=PRINTED, variant_state=None), chance)


@lru_cache(maxsize=16)
def _for_the_team(weights: Weights) -> Weights:
    """Points on cards win nothing, and there is no rival to keep anything from."""
    return weights._replace(card_points=0.0, ghosts_left=0.0, king_left=0.0, king_saved=0.0, market_left=0.0)


class TeamOutlook(Outlook):
    def __init__(self, view: View, weights: Weights, worth: Appraisal) -> None:
        super().__init__(view, weights, worth)
        self._struck: dict[tuple[tuple[Pile, ...], Pile], float] = {}
        self._next_hands = [view.hands[view.next_seat]] if view.seat_count > 1 else _own_next_hands(view)

    def after_turn(self, game: Game) -> float:
        gifts = [(card,) for card in dict.fromkeys(game.players[game.active].hand)]
        return max([self.after_giving(game, gift) for gift in [(), *gifts]])

    def after_game(self, game: Game) -> float:
        return _VICTORY if game.ending is Ending.KINGS else -_VICTORY

    def after_giving(self, game: Game, gift: Pile) -> float:
        """Return the worth of ending the turn now, with this gift for the next player."""
        if gift and game.seat_count > 1 and len(game.players[game.active].owned) <= HAND_SIZE:
            return -_VICTORY  # Rule 10 would cost the giver a turn.
        stacks, hands, value = game.stacks, self._next_hands, 0.0
        if altar_in(game) and (threat := coming_threat(game)):
            value -= _LAMP * threat.lamps
            if threat.kind is ThreatKind.BLIGHT:
                hands = [without(hand, strongest(game, hand)) for hand in hands]
            elif threat.kind is ThreatKind.SUMMONS:
                for ghost in threat.cards:
                    place = game.cards[ghost].stack
                    stacks = replaced(stacks, place, (*stacks[place], ghost))
        value += sum([_IN_HAND * self._worth.in_hand(card) - _GIFT for card in gift])
        return value + fmean([self._next_turn(game, stacks, merged(hand, gift)) for hand in hands])

    def _next_turn(self, game: Game, stacks: tuple[Pile, ...], hand: Pile) -> float:
        if (stacks, hand) not in self._struck:
            self._struck[stacks, hand] = self._exorcisms(game, stacks, hand)
        cards = game.cards
        purse = cards.total_power(tuple(filter(cards.items.__contains__, hand)))
        wares = [self._worth.gaining(card) for card in game.for_sale if cards.cost[card] <= purse]
        return _NEXT_TURN * self._struck[stacks, hand] + _PURCHASE * max([0.0, *wares])

    def _exorcisms(self, before: Game, stacks: tuple[Pile, ...], hand: Pile) -> float:
        """Return what the next player's hand is sure of, from the open stack's top down, effects aside."""
        game, value = before.copy(), 0.0
        game.active, game.stacks, game.boons, game.paid = before.next_seat, stacks, NO_BOONS, ()
        while (place := game.open_stack) is not None:
            target = target_at(game, EXORCISE, place)
            if (payment := cheapest_payment(game.cards, hand, target)) is None:
                break
            value += self._worth.of_prize(target.card)
            hand = without(hand, payment)
            game.stacks = replaced(game.stacks, place, game.stacks[place][:-1])
        return value


def _own_next_hands(view: View) -> list[Pile]:
    deck, rest = view.own_deck, view.players[view.active].discard + view.hand
    deals = [shuffled(deck, 0, deal) + shuffled(rest, 0, deal) for deal in range(_OWN_HANDS)]
    return [tuple(sorted(deal[:HAND_SIZE])) for deal in deals]


class TeamPlanner(Planner):
    outlook: TeamOutlook

    def __init__(self, view: View, weights: Weights, search: Search) -> None:
        super().__init__(view, _for_the_team(weights), search)
        self.outlook = TeamOutlook(view, self.weights, self.worth)
        question = view.question
        self._passing = question if question and question.kind is QuestionKind.PASS else None

    def options(self) -> list[tuple[float, Action]]:
        if self._passing is None:
            return super().options()
        return [(self.value(answer), answer) for answer in legal.answers(self._passing)]

    def value(self, action: Action) -> float:
        if self._passing is None:
            return super().value(action)
        return self.outlook.after_giving(self.start, picked(self._passing, action.picks))
