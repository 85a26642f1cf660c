"""The running application: its parts, and how they are joined."""

from collections.abc import Mapping

import discord

from bot.delivery.boards import Boards
from bot.delivery.dm_channels import DmChannels
from bot.delivery.errands import Errands
from bot.delivery.members import Members
from bot.delivery.messages import Messages
from bot.delivery.outbox import Outbox
from bot.delivery.panels import Panels
from bot.delivery.pictures import Pictures
from bot.delivery.reconciler import Reconciler
from bot.delivery.stewards import Stewards
from bot.delivery.threads import Threads
from bot.documents.activities import Activities
from bot.documents.activity_store import ActivityStore
from bot.documents.moment import Moment
from bot.documents.table_store import TableStore
from bot.documents.tables import Tables
from bot.features.campaign.store import CampaignStore
from bot.features.card_sets.store import ServerSetStore
from bot.features.daily.deals import DailyDeals
from bot.features.daily.store import DailyStore
from bot.features.privacy.erasure import Eraser
from bot.features.ratings.seasons import Seasons
from bot.features.ratings.statistics import Statistics
from bot.features.records.review import Reviewer
from bot.features.siege.store import SiegeStore
from bot.runtime.background import Background
from bot.runtime.throttles import FloodGate, Throttles
from bot.services.ai_seats import AiSeats
from bot.services.ai_worker import AiWorker
from bot.services.last_played import LastPlayed
from bot.services.role_pings import RolePings
from bot.services.workshop import Workshop
from bot.storage.clock import GameClock, WallClock
from bot.storage.database import Database
from bot.storage.erasure import ErasureStore
from bot.storage.postings import PostingStore
from bot.storage.preferences import PlayerPreferences, PreferenceStore, ServerPreferences
from engine import CardSet

_SHUTDOWN_SECONDS = 8


class App:
    def __init__(
        self,
        client: discord.Client,
        outbox: Outbox,
        database: Database,
        card_sets: Mapping[str, CardSet],
        throttles: Throttles,
        wall_clock: WallClock,
    ) -> None:
        self.database = database
        self.card_sets = card_sets
        self.wall_clock = wall_clock
        self.closing = False
        self.background = Background()
        self.flood_gate = FloodGate(throttles)
        self.typing_gate = FloodGate(throttles)
        """Apart from the other, so that typing a command never uses up the right to send it."""
        self.last_played = LastPlayed()
        self.ai_worker = AiWorker()
        self.clock = GameClock(database, wall_clock)
        self.players = PreferenceStore(database, "player", PlayerPreferences())
        self.servers = PreferenceStore(database, "server", ServerPreferences())
        self.tables = Tables(TableStore(database), self.clock, wall_clock, self.servers)
        self.role_pings = RolePings(self.servers, wall_clock)
        self.statistics = Statistics(database)
        self.sieges = SiegeStore(database)
        self.seasons = Seasons(database)
        self.members = Members(client, self.tables, self.statistics, wall_clock)
        self.server_sets = ServerSetStore(database)
        self.workshop = Workshop()
        self.set_workshop = Workshop()
        """Uploaded sets are read and drawn apart, so that no daily deal or pairing waits for one."""
        self.campaign = CampaignStore(database)
        self.daily = DailyStore(database)
        self.daily_deals = DailyDeals(self.daily, self.workshop)
        self.reviewer = Reviewer(self.ai_worker)
        self.activities = Activities(ActivityStore(database))
        self.eraser = Eraser(
            ErasureStore(database), self.tables, self.players, self.reviewer, self.activities
        )
        self.ai_seats = AiSeats(self.tables, self.ai_worker)
        self.outbox = outbox
        self.messages = Messages(client, outbox, Pictures(), self.background, throttles, wall_clock)
        postings = PostingStore(database)
        self.boards = Boards(self.messages, postings, self.servers)
        self.dm_channels = DmChannels(client, self.tables, database, throttles, wall_clock)
        self.panels = Panels(
            self.tables,
            self.messages,
            self.dm_channels,
            self.players,
            self.servers,
            self.background,
            self.ai_worker,
        )
        self.threads = Threads(self.tables, postings, self.messages)
        parts = self.tables, self.ai_seats, postings, self.threads, self.boards, self.panels
        self.reconcilers = Errands(lambda table_id: Reconciler(table_id, outbox, self.background, *parts))
        self.tables.on_commit = self.reconcilers.wake
        self.stewards = Stewards(self.activities, self.messages, self.background)
        self.activities.on_commit = self.stewards.wake

    def now(self) -> Moment:
        return Moment(wall=self.wall_clock(), game=self.clock.now())

    async def close(self) -> None:
        """Finish what is under way. An AI turn or a message that is left over resumes at the next start."""
        self.closing = self.ai_seats.paused = True
        self.outbox.close()
        await self.background.drain(_SHUTDOWN_SECONDS)
        self.ai_worker.close()
        self.messages.pictures.close()
        await self.database.close()
