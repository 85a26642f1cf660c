"""This module defines the effect that lets a player pick one of its card's `choices`."""

from engine.actions import Question, QuestionKind
from engine.cards import CardSet, Effect
from engine.cards.vocabulary import Counts
from engine.effects.definition import RESOLVERS, effect
from engine.events import Event, EventKind
from engine.mechanics.questions import Picks, answers, ask
from engine.mechanics.telling import tell
from engine.state import Game


def choices_of(cards: CardSet, card: int) -> list[Effect]:
    return [Effect(each.word, each.amount) for each in cards.abilities["choices"].get(card, ())]


@effect("choose", Counts.NOTHING)
def choose(game: Game, source: int, _amount: int, events: list[Event]) -> None:
    options = (source,) * len(choices_of(game.cards, source))
    ask(game, Question(QuestionKind.EFFECT, options, 1, 1, source), events)


@answers(QuestionKind.EFFECT)
def _choose(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    [pick] = picks
    source = question.options[pick]
    word, amount = choices_of(game.cards, source)[pick]
    tell(game, events, EventKind.CHOSE, source, amount=pick)
    RESOLVERS[word](game, source, amount, events)
