"""These errors tell why the rules refuse an action."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    GAME_OVER = "game-over"
    QUESTION_OPEN = "question-open"
    NO_QUESTION = "no-question"
    BAD_PICKS = "bad-picks"
    NO_TARGET = "no-target"
    HERO_DOWN = "hero-down"
    KING_OUT_OF_ORDER = "king-out-of-order"
    NEEDS_THUNDER = "needs-thunder"
    NOT_IN_HAND = "not-in-hand"
    NOT_ACCEPTED = "not-accepted"
    TOO_WEAK = "too-weak"
    ONE_CARD_SUFFICES = "one-card-suffices"
    BARRED = "barred"


@dataclass(eq=False)
class IllegalAction(Exception):
    """The action changed nothing. `target` and `card` are the cards at fault, where there are any."""

    reason: Reason
    target: int | None = None
    card: int | None = None
    need: int = 0
    have: int = 0

    def __str__(self) -> str:
        return self.reason.value
