"""This module defines the siege's set-up, turn and ending."""

from itertools import chain

from pydantic import TypeAdapter

from engine.events import Event
from engine.extras import Switches
from engine.mechanics import hands
from engine.piles import without
from engine.state import Ending, Game, Score
from engine.variants.printed import Variant
from engine.variants.siege.altar import Altar, altar_of
from engine.variants.siege.threats import carry_out, coming_threat, kings_to_act

GUARDS = (2, 3, 4, 5)
"""These are the ghosts that lie on each king at first."""
ARMS = 2
"""These are the cards that each player is dealt. Someone alone has every turn to buy in, and gets one."""
_ALTARS = TypeAdapter(Altar)


class Siege(Variant):
    """A siege is named with its lamps, as in `siege:30`, so that a stored game outlives a new calibration."""

    name = "siege"
    numbers = range(1, 1000)

    def set_up(self, game: Game) -> None:
        super().set_up(game)
        cards, lamps = game.cards, Siege.number_in(game.variants)
        ghosts = tuple(filter(cards.ghosts.__contains__, game.deck))
        guards = [
            [ghost for ghost in ghosts if cards[ghost].stack == stack][:count]
            for stack, count in enumerate(GUARDS)
        ]
        game.stacks = tuple((*stack, *more) for stack, more in zip(game.stacks, guards, strict=True))
        game.deck = without(game.deck, ghosts)
        game.variant_state = Altar(lamps, lamps, king=0, horde=without(ghosts, chain(*guards)))
        game.switches = Switches(together=True, open_hands=True, endless=True, passing=1)
        _arm(game)

    def read_state(self, saved: object, game: Game) -> Altar:
        altar = _ALTARS.validate_python(saved)
        if not (0 <= altar.lamps <= altar.most_lamps and 0 <= altar.king < len(game.stacks)):
            raise ValueError("the saved siege does not add up")
        return altar

    def end_turn(self, game: Game, events: list[Event]) -> None:
        super().end_turn(game, events)
        if threat := coming_threat(game):
            carry_out(game, threat, events)
        altar = altar_of(game)
        game.variant_state = altar._replace(king=kings_to_act(game, altar.king + 1)[0])

    def ending_after_turn(self, game: Game) -> Ending | None:
        # The last king stands to the end and always puts out a lamp, so every siege ends.
        return super().ending_after_turn(game) if altar_of(game).lamps else Ending.LAMPS

    def merit(self, score: Score, seat: int, turns: int) -> tuple[int, ...]:
        """Nobody is ahead of a partner."""
        return ()


def _arm(game: Game) -> None:
    """Deal out the first cards of the public deck that can strike the first king."""
    cards, seats = game.cards, game.seat_count
    arms = [card for card in game.deck if card in cards[cards.kings[0]].accepts][: min(ARMS, seats) * seats]
    for seat, player in enumerate(game.players):
        hands.gain_to_hand(player, tuple(arms[seat::seats]))
    # Taking them from the top would leave mostly items there.
    game.deck = hands.shuffle(game, without(game.deck, arms))
