"""An organiser starts a Swiss league at tables of two, so that its whole first round opens at once."""

import time
from pathlib import Path
from typing import Any

from benchmarks.load.meanwhile import Meanwhile
from benchmarks.load.report import Report
from bot.documents.activity_store import ActivityStore
from bot.features.league.model import Entrant, League, Stage
from bot.table.lobby import new_table_id
from bot.ui.screens.controls import Control, Tap
from bot.ui.text import Language
from engine import standard_set
from tests.support.loopback.dms import QUARANTINED, TOO_FAST
from tests.support.loopback.party import moment_of
from tests.support.loopback.records import Channel, Message, User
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
        self._hands: set[Channel] = set()
        self._mentioned: set[User] = set()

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
            await ActivityStore(stored, [League]).save(league)

    async def happen(self, _seconds_left: float) -> None:
        discord, before = self._discord, self._totals()
        discord.watchers.append(self._note)
        start = Control(Tap.START_LEAGUE, self._id, argument="sure")
        discord.tap(self._organiser, self._channel.seen_by()[-1], start.custom_id)
        while (shown := len(self._boards)) < self._games:
            await until(lambda: len(self._boards) > shown, "the round to open", every=0.1, seconds=600)
        self._requests, self._refusals = (b - a for a, b in zip(before, self._totals(), strict=True))

    def report_itself(self, report: Report) -> None:
        boards = self._boards.values()
        report.figure("Until the first game has its board", min(boards) - self.began, "s")
        report.figure(f"Until all {self._games} have", max(boards) - self.began, "s")
        report.figure("Players whom no board mentioned", len(self._players - self._mentioned), at_most=0)
        self._report_dms(report)
        report.figure("Threads beyond one a game", len(self._discord.threads.all) - self._games, at_most=0)
        rate = self._requests / (self.ended - self.began)
        report.figure("Limited requests a second, the crowd's included", rate, at_most=50)
        report.figure("Answers of 429", self._refusals, at_most=0)

    def _report_dms(self, report: Report) -> None:
        """DMs follow slowly, so they are counted up to the end of the run and not waited for."""
        discord = self._discord
        opened = sorted(at for user, at in discord.dms.opened_at.items() if user in self._players)
        report.figure(f"Players of {len(self._players)} with their hand by DM at the end", len(self._hands))
        if len(opened) > 1:
            report.figure("New DMs a minute", 60 * (len(opened) - 1) / (opened[-1] - opened[0]), at_most=15)
        burst = max((sum(start <= at < start + 10 for at in opened) for start in opened), default=0)
        report.figure("Most new DMs in any ten seconds", burst, at_most=3)
        refused = discord.error_codes[TOO_FAST] + discord.error_codes[QUARANTINED]
        report.figure("New DMs refused", refused, at_most=0)

    def _note(self, message: Message, body: dict[str, Any]) -> None:
        room = message.channel
        if room.parent is self._channel and moment_of(message):
            self._boards.setdefault(room, time.monotonic())
            pinged = body.get("allowed_mentions", {}).get("users", ())
            self._mentioned |= {self._discord.users[int(user)] for user in pinged}
        elif room.recipient in self._players and moment_of(message):
            self._hands.add(room)

    def _totals(self) -> tuple[int, int]:
        return self._discord.limited_requests, self._discord.refusals
