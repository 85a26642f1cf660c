"""An organiser starts a Swiss league at tables of two, so that its whole first round opens at once."""

import time
from pathlib import Path

from benchmarks.load.meanwhile import Meanwhile
from benchmarks.load.report import Report
from bot.club.league.model import Entrant, League, Stage
from bot.storage.activities import ActivityStore
from bot.tables.lobby import new_table_id
from bot.ui.screens.controls import Control, Tap
from bot.ui.text import Language
from engine import standard_set
from tests.support.loopback.party import moment_of
from tests.support.loopback.records import Channel, Message
from tests.support.loopback.seeding import opened
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.waiting import until


class LeagueRound(Meanwhile):
    heading = "crowd, while a league's round opens"

    def __init__(self, discord: LoopbackDiscord, players: int) -> None:
        self._discord = discord
        self._channel = discord.add_channel()
        self._organiser = discord.add_user("Organiser", organiser=True)
        self._players = {discord.add_user(f"Entrant {number}") for number in range(players)}
        self._id, self._games = new_table_id(), players // 2
        self._boards: dict[Channel, float] = {}
        self._hands: dict[Channel, float] = {}

    async def store(self, database: Path) -> None:
        league = League(
            id=self._id,
            guild_id=self._channel.guild_id,
            revision=1,
            name="League",
            created_at=time.time(),
            channel_id=self._channel.id,
            parent_id=self._channel.id,
            language=Language.ENGLISH,
            cards=standard_set().digest,
            stage=Stage.SIGN_UP,
            entrants=tuple(Entrant(user=user.id, name=user.name) for user in self._players),
        )
        async with opened(database) as stored:
            await ActivityStore(stored).save(league)

    async def happen(self, _seconds_left: float) -> None:
        discord, before = self._discord, self._totals()
        discord.watchers.append(self._note)
        start = Control(Tap.START_LEAGUE, self._id, argument="sure")
        discord.tap(self._organiser, self._channel.seen_by()[-1], start.custom_id)
        while (shown := self._shown()) < 3 * self._games:
            await until(lambda: self._shown() > shown, "the round to open", every=0.1, seconds=600)
        self._requests, self._refusals = (b - a for a, b in zip(before, self._totals(), strict=True))

    def report_itself(self, report: Report) -> None:
        boards, hands = self._boards.values(), self._hands.values()
        report.figure("Until the first game has its board", min(boards) - self.began, "s")
        report.figure(f"Until all {self._games} have", max(boards) - self.began, "s")
        report.figure("Until every player has their hand by DM", max(hands) - self.began, "s")
        report.figure("Threads beyond one a game", len(self._discord.threads.all) - self._games, at_most=0)
        rate = self._requests / (self.ended - self.began)
        report.figure("Limited requests a second, the crowd's included", rate, at_most=50)
        report.figure("Answers of 429", self._refusals, at_most=0)

    def _note(self, message: Message, _body: object) -> None:
        room = message.channel
        if room.parent is self._channel and moment_of(message):
            self._boards.setdefault(room, time.monotonic())
        elif room.recipient in self._players and moment_of(message):
            self._hands.setdefault(room, time.monotonic())

    def _shown(self) -> int:
        return len(self._boards) + len(self._hands)

    def _totals(self) -> tuple[int, int]:
        return self._discord.limited_requests, self._discord.refusals
