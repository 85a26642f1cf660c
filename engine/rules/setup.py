"""Set up a game (rules 1-5)."""

from collections.abc import Iterable

from engine.cards import CardSet, standard_set
from engine.cards.schema import HEROES_IN_PLAY
from engine.events import Event
from engine.mechanics import hands
from engine.rules import turns
from engine.rules.moves import run_until_decision
from engine.state import HAND_SIZE, MARKET_SIZE, MAX_PLAYERS, NO_BOONS, Game, Player
from engine.variants import Challenged, SeatBonus, Solo, combined


def new_game(
    players: int,
    seed: int,
    cards: CardSet | None = None,
    *,
    seat_bonus: bool = False,
    variants: Iterable[str] = (),
) -> tuple[Game, list[Event]]:
    """Deal a game and begin seat 0's turn. `seat_bonus` gives later seats the set's extra points."""
    if not 1 <= players <= MAX_PLAYERS:
        raise ValueError(f"a game has 1 to {MAX_PLAYERS} players, not {players}")
    cards = cards or standard_set()
    named = set(variants)
    if players == 1:
        named.add(Solo.name)
    if cards.challenge is not None:
        named |= {Challenged.name, *cards.challenge.variants}
    if seat_bonus and any(SeatBonus.points(cards, players)):
        named.add(SeatBonus.name)
    starter = tuple(sorted(cards.starter_deck))
    game = Game(
        cards=cards,
        market=(None,) * MARKET_SIZE,
        stacks=tuple((king,) for king in cards.kings),
        heroes=(),
        heroes_up=(),
        banished=(),
        seat_bonus=(0,) * players,
        turn=0,
        active=0,
        starting=True,
        boons=NO_BOONS,
        agenda=(),
        question=None,
        last_progress=0,
        last_round=None,
        ending=None,
        players=[Player((), (), starter, starter, ()) for _ in range(players)],
        deck=(),
        seed=seed,
        shuffles=0,
        variants=tuple(sorted(named)),
    )
    game.deck = hands.shuffle(game, cards.public_deck)
    game.heroes = hands.shuffle(game, cards.heroes)[:HEROES_IN_PLAY]
    for player in game.players:
        hands.draw(game, player, HAND_SIZE)
    combined(game.variants).set_up(game)
    events: list[Event] = []
    turns.begin_turn(game, events)
    run_until_decision(game, events)
    return game, events
