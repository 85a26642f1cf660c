"""Ask the active player to choose cards. Whoever asks also says what the answer does."""

from collections.abc import Callable

from engine.actions import Question
from engine.cards import Pile
from engine.errors import IllegalAction, Reason
from engine.events import Event, EventKind
from engine.mechanics import market
from engine.mechanics.telling import tell
from engine.state import Game

Picks = tuple[int, ...]
Answer = Callable[[Game, Question, Picks, list[Event]], None]

ANSWERS: dict[str, Answer] = {}


def answers(kind: str) -> Callable[[Answer], Answer]:
    """Mark the function that carries out the answer to this kind of question."""
    return lambda carry_out: ANSWERS.setdefault(kind, carry_out)


def ask(game: Game, question: Question, events: list[Event]) -> None:
    """Open the question, unless there is nothing to decide."""
    count = len(question.options)
    if count == 0 and question.source is not None:
        tell(game, events, EventKind.NOTHING_TO_CHOOSE, question.source)
    elif count <= question.least:
        ANSWERS[question.kind](game, question, tuple(range(count)), events)
    else:
        game.question = question if question.most <= count else question._replace(most=count)


def answer(game: Game, picks: Picks, events: list[Event]) -> None:
    question = game.question
    if question is None:
        raise IllegalAction(Reason.NO_QUESTION)
    distinct = tuple(sorted(set(picks)))
    outside = distinct and (distinct[0] < 0 or distinct[-1] >= len(question.options))
    if outside or not question.least <= len(distinct) == len(picks) <= question.most:
        raise IllegalAction(Reason.BAD_PICKS, have=len(picks))
    game.question = None
    ANSWERS[question.kind](game, question, distinct, events)


def picked(question: Question, picks: Picks) -> Pile:
    return tuple(map(question.options.__getitem__, picks))


def taken_from_market(game: Game, question: Question, picks: Picks) -> Pile:
    offered = [place for place, card in enumerate(game.market) if card in question.options]
    return market.take(game, map(offered.__getitem__, picks))
