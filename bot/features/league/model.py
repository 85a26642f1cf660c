"""What is stored about a league. A player is known by their entry's number, which outlasts an erasure."""

from collections.abc import Collection
from enum import StrEnum
from typing import ClassVar, Self

from bot.documents.activity import Activity
from bot.documents.moment import Moment
from bot.features.league.history import Absence, Decision, Named, Proposal
from bot.features.league.pairing.meetings import Group, Seating
from bot.features.league.terms import Terms
from bot.table.language import Language
from bot.table.model import MINUTE, Frozen, Pace
from bot.table.threads import table_id_for
from engine.piles import replaced

FORFEIT = 0
"""In place of a place: last, with no points."""

CHECK_IN_SECONDS = 15 * MINUTE


class Stage(StrEnum):
    DRAFT = "draft"
    SIGN_UP = "sign-up"
    RUNNING = "running"
    OVER = "over"


class Ending(StrEnum):
    PLAYED_OUT = "played-out"
    NO_PAIRING = "no-pairing"
    BY_ORGANISER = "by-organiser"
    BOT_REMOVED = "bot-removed"


class Decided(StrEnum):
    """How a match came by its result."""

    PLAYED = "played"
    BYE = "bye"
    FORFEIT = "forfeit"
    NO_SHOW = "no-show"
    DEADLINE = "deadline"
    CUT_SHORT = "cut-short"  # An organiser ended the round early, and the AI finished the game.
    STOPPED = "stopped"
    LOST = "lost"  # The game's data is gone or damaged.
    CORRECTED = "corrected"


class Entrant(Named):
    here: bool = False
    """Whether they have checked in."""
    withdrawn: bool = False
    may_return: bool = False
    """Whether they were withdrawn only for not showing up."""
    removed: bool = False
    """Whether they were withdrawn by an organiser, in which case their game is not rated."""


class Result(Frozen):
    how: Decided
    places: tuple[int, ...]
    """In the order of the match's players. Several may share one."""
    scores: tuple[int, ...] = ()
    """Empty if no game was played."""
    has_replay: bool | None = None
    """None in a result that was stored before this was noted."""


class Match(Frozen):
    players: Group
    opened: bool = False
    """Whether its table exists."""
    result: Result | None = None
    corrections: int = 0
    absent: tuple[int, ...] = ()
    """Those of its players who did not show up."""
    stopped: bool = False
    """Whether an organiser has had its game stopped."""


class Round(Frozen):
    matches: tuple[Match, ...]
    opened_at: float = 0
    """Part of its tables' ids, so that a round paired again after a restore has no old buttons."""
    announced: bool = False
    """Whether the league's message was posted anew for it."""
    closes_at: float
    """The deadline, on the wall clock."""
    closes_on_game_clock: float
    """By which the deadline is put off after an outage."""
    deadline_on_tables: float = 0
    cut_short: bool = False
    """Whether an organiser brought the deadline forward."""
    roll_call_at: float | None = None
    """When the tables are next searched for players who have not shown up."""
    next_round_at: float = 0
    """The next round does not open before this time."""

    @property
    def undecided(self) -> dict[int, Match]:
        return {at: match for at, match in enumerate(self.matches) if match.result is None}

    @property
    def absent(self) -> list[int]:
        return [player for match in self.matches for player in match.absent]

    @property
    def forfeiters(self) -> list[int]:
        placed = (zip(m.players, m.result.places, strict=True) for m in self.matches if m.result)
        return [player for places in placed for player, place in places if place == FORFEIT]

    def match_of(self, player: int) -> int | None:
        return next((at for at, match in enumerate(self.matches) if player in match.players), None)


class League(Activity):
    kind: ClassVar[str] = "league"

    name: str
    created_at: float
    channel_id: int | None
    """Where its news is posted; None once that is gone."""
    parent_id: int
    """Where its tables' threads are made, unless the server names another place."""
    posts: int = 0
    """Rises when its message is due anew."""
    language: Language
    cards: str
    """The digest of its pinned set."""
    cards_name: str = ""
    """Empty for the standard set."""
    terms: Terms = Terms()
    stage: Stage = Stage.DRAFT
    entrants: tuple[Entrant, ...] = ()
    seed: int = 0
    """Drawn at the start. It decides the first pairing, and all else that is left to chance."""
    length: int = 0
    """In rounds. Not known until a round robin is planned."""
    plan: tuple[Seating, ...] = ()
    """Of a round robin."""
    rounds: tuple[Round, ...] = ()
    ending: Ending | None = None
    """Set while the league still runs, if an organiser has ended it and its games are being stopped."""

    starts_at: float | None = None
    """When the sign-up closes and the first round opens. Without a time it waits for an organiser."""
    check_in: Moment | None = None
    """When a live league's check-in opened."""
    starts_when_ready: bool = False
    """Whether an organiser has asked for it to start as soon as everyone has checked in."""
    proposal: Proposal | None = None
    history: tuple[Decision | Absence, ...] = ()

    @property
    def named(self) -> Collection[int]:
        users = {entrant.user for entrant in self.entrants}
        users.update(*(each.users for each in (*self.history, self.proposal) if each))
        return sorted(user for user in users if user is not None)

    def without(self, user: int) -> Self:
        league = self.but(history=tuple(entry.without(user) for entry in self.history))
        if self.proposal is not None and user in self.proposal.users:
            league = league.but(proposal=None)
        if (player := self.player(user)) is None:
            return league
        if self.stage is Stage.SIGN_UP:
            return league.but(entrants=self.entrants[:player] + self.entrants[player + 1 :])
        # The final standings stay as they are, so that an erasure hands nobody else the title.
        withdrawn = self.is_open or self.entrants[player].withdrawn
        return league.with_entrant(player, user=None, name="", withdrawn=withdrawn, may_return=False)

    def with_entrant(self, player: int, **changes: object) -> Self:
        return self.but(entrants=replaced(self.entrants, player, self.entrants[player].but(**changes)))

    def with_latest_round(self, **changes: object) -> Self:
        return self.but(rounds=(*self.rounds[:-1], self.rounds[-1].but(**changes)))

    def with_match(self, number: int, at: int, **changes: object) -> Self:
        old = self.rounds[number - 1]
        new = old.but(matches=replaced(old.matches, at, old.matches[at].but(**changes)))
        return self.but(rounds=replaced(self.rounds, number - 1, new))

    def ended(self, ending: Ending) -> Self:
        # A league that never began has no use for its list, and a draft was never announced.
        return self.but(
            stage=Stage.OVER,
            is_open=False,
            ending=ending,
            plan=(),
            proposal=None,
            entrants=self.entrants if self.rounds else (),
            channel_id=None if self.stage is Stage.DRAFT else self.channel_id,
            posts=self.posts + 1,
        )

    def closed(self) -> Self:
        return self.ended(Ending.BOT_REMOVED).but(channel_id=None)

    def put_off(self, seconds: float, game_seconds: float, /) -> Self:
        """A start time is not moved, since people chose to come at that hour."""
        if not self.undecided:
            return self
        latest = self.rounds[-1]
        return self.with_latest_round(
            closes_at=latest.closes_at + seconds,
            closes_on_game_clock=latest.closes_on_game_clock + game_seconds,
            roll_call_at=latest.roll_call_at and latest.roll_call_at + seconds,
        )

    def without_channel(self, channel_id: int, /) -> Self:
        return self.but(channel_id=None) if channel_id == self.channel_id else self

    @property
    def due(self) -> float | None:
        if self.stage is Stage.SIGN_UP and self.starts_at is not None:
            awaits_check_in = self.is_live and self.check_in is None
            return self.starts_at - CHECK_IN_SECONDS if awaits_check_in else self.starts_at
        if not self.rounds:
            return None
        latest = self.rounds[-1]
        if not self.undecided:
            return latest.next_round_at
        if not latest.announced:
            return latest.opened_at  # It waits for its threads, of which no commit here tells.
        return min(latest.closes_at, latest.roll_call_at or latest.closes_at)

    @property
    def is_live(self) -> bool:
        return self.terms.pace is Pace.LIVE

    @property
    def reserved(self) -> Collection[int]:
        expected = (each for each in self.entrants if each.here or self.stage is Stage.RUNNING)
        return [each.user for each in expected if self.is_live and each.user and not each.withdrawn]

    @property
    def awaited(self) -> Collection[int]:
        return [self.table_id(at) for at, match in self.undecided.items() if match.opened]

    @property
    def undecided(self) -> dict[int, Match]:
        """The latest round's matches that have no result, by their place in it."""
        return self.rounds[-1].undecided if self.rounds else {}

    @property
    def remaining(self) -> list[int]:
        return [player for player, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    def player(self, user: int) -> int | None:
        return next((player for player, entrant in enumerate(self.entrants) if entrant.user == user), None)

    @property
    def contenders(self) -> list[int]:
        """Those who have a place in the standings, and those who can get theirs back."""
        return [player for player, each in enumerate(self.entrants) if each.may_return or not each.withdrawn]

    def present(self, match: Match) -> tuple[int, ...]:
        """The players of a match who have neither withdrawn nor failed to show up."""
        return tuple(
            each for each in match.players if not self.entrants[each].withdrawn and each not in match.absent
        )

    def table_id(self, match: int, round_number: int | None = None) -> int:
        """By default in the latest round."""
        number = round_number or len(self.rounds)
        return table_id_for(self.kind, self.id, number, self.rounds[number - 1].opened_at, match)
