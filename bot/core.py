"""`Core` holds the parts that every feature builds on, and a feature joins it by subclassing `Feature`."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import discord

from bot.delivery.boards import Boards
from bot.delivery.dm_channels import DmChannels
from bot.delivery.members import Members
from bot.delivery.messages import Messages
from bot.delivery.outbox import Outbox
from bot.delivery.panels import Panels
from bot.delivery.pictures import Pictures
from bot.delivery.table_messages import TableMessages
from bot.documents.activity import Activity
from bot.documents.ai_worker import AiWorker
from bot.documents.moment import Moment
from bot.documents.table_store import TableHooks, TableStore
from bot.jobs.absences import Absences
from bot.jobs.activities import ActivityJobs
from bot.jobs.tables import TableJobs
from bot.jobs.upkeep import Upkeep
from bot.jobs.workflow import Workflow
from bot.runtime.background import Background
from bot.runtime.background_pool import BackgroundPool
from bot.runtime.throttles import FloodGate, Throttles
from bot.storage.audit_log import AuditLog
from bot.storage.clock import GameClock, WallClock
from bot.storage.database import Database
from bot.storage.preferences import PlayerPreferences, PreferenceStore, ServerPreferences
from bot.storage.role_pings import RolePings
from bot.storage.server_sets import ServerSetStore
from bot.table.last_played import LastPlayed
from engine.cards import CardSet, Pool

_SHUTDOWN_SECONDS = 8


class ComingEvent(NamedTuple):
    """The organiser's overview lists these. The message gets `values`, and `at` as its `time`."""

    message_id: str
    at: float | None
    channel_id: int | None = None
    """The bot must be able to post in this channel."""
    values: Mapping[str, str | int] = {}


class Feature(TableHooks):
    """A feature is one part of the product, such as the league. `bot/app.py` lists them all."""

    workflows: ClassVar[Mapping[type[Activity], Callable[["Core"], Workflow[Any]]]] = {}
    """This maps each kind of activity that the feature stores to the class that does its work."""
    tend_seconds: ClassVar[float | None] = None
    """If this is set, `tend` runs once the bot is connected, and then at this interval."""

    def __init__(self, core: "Core") -> None:
        self.core = core

    async def erase(self, user: int) -> None:
        """Delete what the feature keeps about a person, apart from tables and activities."""

    async def latest_games(self, guild_id: int | None, user: int) -> list[int]:
        """List the finished tables that the feature offers for replay. `guild_id` is None in a DM."""
        return []

    async def coming_events(self, guild_id: int) -> list[ComingEvent]:
        """List what the feature has planned in that server, for its organisers."""
        return []

    async def tend(self) -> None:
        """Do the feature's periodic work. After a failure, the next run tries again."""


F = TypeVar("F", bound=Feature)


class Core:
    def __init__(
        self,
        client: discord.Client,
        outbox: Outbox,
        database: Database,
        card_sets: Mapping[str, CardSet | Pool],
        throttles: Throttles,
        wall_clock: WallClock,
        features: Sequence[type[Feature]],
    ) -> None:
        self.database = database
        self.card_sets = card_sets
        self.wall_clock = wall_clock
        self.closing = False
        self.background = Background()
        self.flood_gate = FloodGate(throttles)
        self.typing_gate = FloodGate(throttles)
        """This gate is separate, so that typing a command never uses up the right to send it."""
        self.last_played = LastPlayed()
        self.beginning_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.ai_worker = AiWorker()
        self.clock = GameClock(database, wall_clock)
        self.players = PreferenceStore(database, "player", PlayerPreferences())
        self.servers = PreferenceStore(database, "server", ServerPreferences())
        self.role_pings = RolePings(self.servers, wall_clock)
        self.server_sets = ServerSetStore(database)
        self.audit_log = AuditLog(database)
        self.pool = BackgroundPool()

        store = TableStore(database, features)
        self.outbox = outbox
        self.members = Members(client)
        self.messages = Messages(client, outbox, Pictures(), self.background, throttles, wall_clock)
        self.boards = Boards(self.messages, store, self.servers)
        self.dm_channels = DmChannels(client, store, database, throttles, wall_clock)
        self.panels = Panels(
            store,
            self.messages,
            self.dm_channels,
            self.players,
            self.servers,
            self.background,
            self.ai_worker,
        )

        # A workflow only keeps the core for later, since the rest of it is built on the workflows.
        self.workflows = {kind: new(self) for each in features for kind, new in each.workflows.items()}
        workflows, drawn = list(self.workflows.values()), TableMessages(outbox, self.boards, self.panels)
        self.table_jobs = TableJobs(
            store, self.clock, self.servers, self.ai_worker, self.messages, drawn, workflows
        )
        self.tables = self.table_jobs.tables
        self.ai_seats = self.table_jobs.ai_seats
        self.threads = self.table_jobs.threads
        self.activity_jobs = ActivityJobs(database, self.messages, workflows)
        self.activities = self.activity_jobs.activities
        self.absences = Absences(self.tables, self.members, self.clock)
        self.features = {feature: feature(self) for feature in features}
        self.upkeep = Upkeep(
            database,
            self.clock,
            self.messages,
            self.dm_channels,
            self.absences,
            self.table_jobs,
            self.activity_jobs,
            self.features.values(),
        )

    def feature(self, kind: type[F]) -> F:
        """Return the running instance of a feature."""
        found = self.features[kind]
        assert isinstance(found, kind)
        return found

    def now(self) -> Moment:
        return Moment(wall=self.wall_clock(), game=self.clock.now())

    async def close(self) -> None:
        """Finish what is under way. An AI turn or a message that is left over resumes at the next start."""
        self.closing = self.ai_seats.paused = True
        self.outbox.close()
        await self.background.stop(_SHUTDOWN_SECONDS)
        self.upkeep.stop()
        self.ai_worker.close()
        self.messages.pictures.close()
        await self.database.close()
