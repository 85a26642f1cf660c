"""Tell how a game went: the scores by round, and each seat's best turn."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.cards import Pile
from engine.events import EventKind
from engine.records.playback import PlayedTurn
from engine.rules.scoring import score


class BestTurn(NamedTuple):
    round: int
    points: int
    cards: Pile
    """These are the cards with points that were won in that turn, the most valuable first."""


class Summary(NamedTuple):
    scores: tuple[tuple[int, ...], ...]
    """`scores[seat][round]` is the score after each round."""
    best_turns: tuple[BestTurn | None, ...]
    """This holds None for a seat that never scored."""

    @property
    def leaders(self) -> list[int | None]:
        """Return who was ahead after each round. A level score is no lead."""
        rounds = zip(*self.scores, strict=True)
        return [totals.index(max(totals)) if totals.count(max(totals)) == 1 else None for totals in rounds]

    @property
    def last_lead_change(self) -> int:
        """Return the round from which the last leader stayed ahead, or the score stayed level."""
        changes = (number for number, (old, new) in enumerate(pairwise(self.leaders), 2) if old != new)
        return max(changes, default=1)


def summarise(turns: Sequence[PlayedTurn]) -> Summary:
    final = turns[-1].end
    seats = range(final.seat_count)
    last_of_round = {turn.start.round: turn.end for turn in turns}
    positions = [turns[0].start]
    for number in range(1, final.round + 1):
        positions.append(last_of_round.get(number, positions[-1]))
    return Summary(
        scores=tuple(tuple(score(game, seat).total for game in positions[1:]) for seat in seats),
        best_turns=tuple(_best([turn for turn in turns if turn.start.active == seat]) for seat in seats),
    )


def _best(turns: Sequence[PlayedTurn]) -> BestTurn | None:
    turn = max(turns, key=_points_gained, default=None)
    if turn is None or (gained := _points_gained(turn)) <= 0:
        return None
    won: list[int] = []
    for event in turn.events:
        if event.kind in (EventKind.EXORCISED, EventKind.BOUGHT, EventKind.GAINED):
            won += event.cards if event.card is None else (event.card,)
    points = turn.start.cards.points
    scoring = sorted((card for card in won if points[card]), key=lambda card: -points[card])
    return BestTurn(turn.start.round, gained, tuple(scoring))


def _points_gained(turn: PlayedTurn) -> int:
    seat = turn.start.active
    return score(turn.end, seat).total - score(turn.start, seat).total
