"""Play one game between AI players and note what happened."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.actions import Action, Verb
from engine.advice import affordable
from engine.ai import Strategy
from engine.cards import CardSet, Pile
from engine.events import Event, EventKind
from engine.mechanics import hands
from engine.rules.moves import apply
from engine.rules.scoring import Result, result, score
from engine.rules.setup import new_game
from engine.state import Game
from engine.variants import SeatBonus
from engine.views import View, view

_PROGRESS = frozenset({Verb.BUY, Verb.EXORCISE})
_TAKEN = frozenset({EventKind.BOUGHT, EventKind.EXORCISED, EventKind.HERO_USED})


class SimulatedGame(NamedTuple):
    result: Result
    dead_turns: int
    """These are turns in which no purchase or exorcism was possible at any point."""
    heroes: Pile
    offered: frozenset[int]
    """These are the cards that lay in the market, on a stack or among the heroes."""
    taken: frozenset[int]
    """These are the cards that were bought, exorcised or used. A card gained for nothing does not count."""
    decks: tuple[Pile, ...]
    """This holds what each seat owned at the end."""
    bought: tuple[Pile, ...]
    """This holds what each seat bought."""
    hero_uses: Pile
    """This holds a hero for each turn that used it."""
    questions: tuple[tuple[int, str], ...]
    """This holds the turn and the kind of each question."""
    half_time: tuple[int, ...]
    """This holds each seat's score after half of the rounds."""
    most_exorcisms: int
    """This is the most exorcisms in one turn."""
    winner_with_bonus: int | None
    """This tells who wins the same deal with the seat bonus, if that was asked."""
    table: frozenset[str] = frozenset()
    """These are the schools of the set, and the ids of its kings and of the heroes in play."""

    def renumbered(self, played: CardSet, catalogue: CardSet) -> "SimulatedGame":
        """Give each card its index in a pool's catalogue, so that games of different draws add up."""
        index = catalogue.pile_of(card.id for card in played)

        def pile(cards: Iterable[int]) -> Pile:
            return tuple(map(index.__getitem__, cards))

        return self._replace(
            heroes=pile(self.heroes),
            offered=frozenset(pile(self.offered)),
            taken=frozenset(pile(self.taken)),
            decks=tuple(map(pile, self.decks)),
            bought=tuple(map(pile, self.bought)),
            hero_uses=pile(self.hero_uses),
        )


def moves(game: Game, strategies: Sequence[Strategy]) -> Iterator[tuple[View, Action, list[Event]]]:
    """Play the game to its end, one strategy per seat. Their chance is apart from the game's."""
    chance = Random(f"players of {game.seed}")
    while game.ending is None:
        seen = view(game, game.active)
        action = strategies[game.active](seen, chance)
        yield seen, action, apply(game, action)


def result_of(game: Game) -> Result:
    if (outcome := result(game)) is None:
        raise ValueError("the game is not over")
    return outcome


def play_game(
    strategies: Sequence[Strategy],
    seed: int,
    cards: CardSet,
    also_bonus: bool = False,
    gifts: Sequence[Pile] = (),
    variants: tuple[str, ...] = (),
) -> SimulatedGame:
    """`gifts` holds, for each of the first rounds, a card for each seat's discard pile."""
    game, events = new_game(len(strategies), seed, cards, variants=variants)
    _hand_out(game, gifts)
    seats, before_last_stack = range(game.seat_count), game.copy()
    live_turns, questions, rounds, exorcisms = set(), [], [_totals(game)], Counter[int]()
    for seen, action, happened in moves(game, strategies):
        events += happened
        exorcisms[seen.turn] += action.verb is Verb.EXORCISE
        if seen.question is not None:
            questions.append((seen.turn, seen.question.kind))
        elif action.verb in _PROGRESS or (
            seen.turn not in live_turns and any(target.verb in _PROGRESS for target in affordable(seen))
        ):
            live_turns.add(seen.turn)
        if game.round != seen.round:
            rounds.append(_totals(game))
            _hand_out(game, gifts)
        if also_bonus and game.turn != seen.turn and any(game.stacks[:-1]):
            before_last_stack = game.copy()

    offered = {*game.heroes, *cards.kings, *_named(events, {EventKind.GHOST_ENTERED})}
    offered.update(card for event in events if event.kind is EventKind.REVEALED for card in event.cards)
    return SimulatedGame(
        result=result_of(game),
        dead_turns=game.turn - len(live_turns),
        heroes=tuple(sorted(game.heroes)),
        offered=frozenset(offered),
        taken=frozenset(_named(events, _TAKEN)),
        decks=tuple(player.owned for player in game.players),
        bought=tuple(_named([e for e in events if e.seat == seat], {EventKind.BOUGHT}) for seat in seats),
        hero_uses=_named(events, {EventKind.HERO_USED}),
        questions=tuple(questions),
        half_time=rounds[game.round // 2],
        most_exorcisms=max(exorcisms.values()),
        winner_with_bonus=_winner_with_bonus(game, before_last_stack, strategies) if also_bonus else None,
        table=features_of(game),
    )


def features_of(table: Game | View) -> frozenset[str]:
    """Return what a player reads before the first move."""
    cards = table.cards
    return frozenset([*cards.tags, *(cards[card].id for card in (*cards.kings, *table.heroes))])


def _hand_out(game: Game, gifts: Sequence[Pile]) -> None:
    if game.round <= len(gifts):
        for player, card in zip(game.players, gifts[game.round - 1], strict=True):
            hands.gain_to_discard(player, (card,))


def _winner_with_bonus(played: Game, before_last_stack: Game, strategies: Sequence[Strategy]) -> int:
    """A player minds the score only in choosing whether to end the game, so only its end is played again."""
    game = played.copy() if any(played.stacks[:-1]) else before_last_stack
    game.seat_bonus = SeatBonus.points(game.cards, game.seat_count)
    for _ in moves(game, strategies):
        pass
    return result_of(game).winner


def _totals(game: Game) -> tuple[int, ...]:
    return tuple(score(game, seat).total for seat in range(game.seat_count))


def _named(events: Iterable[Event], kinds: frozenset[EventKind] | set[EventKind]) -> Pile:
    return tuple(event.card for event in events if event.kind in kinds and event.card is not None)
