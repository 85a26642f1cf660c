"""These models hold the game inside a table, and its outcome."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, PlainSerializer, PlainValidator, ValidationInfo

import engine
from bot.table.model.frozen import Frozen, Uncopied
from engine import Action, CardSet, Game, SavedGame
from engine.records import Summary
from engine.saving import BY_NAME


def context_of(info: ValidationInfo) -> dict[str, Any]:
    assert isinstance(info.context, dict), "a stored table is read with `read_table`"
    return info.context


def _read_cards(value: object, info: ValidationInfo) -> CardSet:
    return value if isinstance(value, CardSet) else context_of(info)["cards"]


def _read_game(value: object, info: ValidationInfo) -> Game:
    if isinstance(value, Game):
        return value
    return engine.load(SavedGame.model_validate(value), context_of(info)["cards"])


@lru_cache(maxsize=4096)
def _shared(action: Action) -> Action:
    """The same few moves are made in every game, so the tables in memory hold one copy of each."""
    return action


StoredCards = Annotated[CardSet, PlainValidator(_read_cards), PlainSerializer(lambda cards: cards.digest)]
StoredGame = Annotated[Game, PlainValidator(_read_game), PlainSerializer(engine.save)]


class Checkpoint(Frozen):
    game: StoredGame
    log_length: int


class Play(Frozen):
    """This part of a table is secret, and is never given to a screen."""

    game: StoredGame
    ai_seed: int
    actions: Annotated[tuple[Annotated[Uncopied[Action], AfterValidator(_shared)], ...], BY_NAME] = ()
    undo: tuple[Checkpoint, ...] = ()


class Verdict(StrEnum):
    """A verdict says whether a finished game counts, and if not, why."""

    RATED = "rated"
    FEW_PEOPLE = "few-people"
    HINTS = "hints"
    OTHER_CARDS = "other-cards"
    CHOSEN_ORDER = "chosen-order"
    CHOSEN_SCHOOLS = "chosen-schools"
    NOT_PLAYED = "not-played"  # Fewer than two of its people made a move.
    RANKED = "ranked"  # A daily deal was finished on its own day.
    LATE = "late"
    TOGETHER = "together"
    ORGANISER = "organiser"  # An organiser removed a player, or closed the round early.
    PAUSED = "paused"  # A league's deadline cut short a game whose players had agreed to a pause.


class Outcome(Frozen):
    at: float
    """The game finished at this time on the wall clock."""
    verdict: Verdict
    summary: Annotated[Summary | None, BY_NAME]
    """This is None if the seed and the actions do not lead to the final position."""
