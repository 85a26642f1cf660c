"""In an activity's job, its workflow does the work and lists the posts that should exist."""

from collections.abc import Iterable
from typing import Any

from bot.delivery.messages import Messages
from bot.delivery.outbox import Due
from bot.delivery.posts import Posts
from bot.delivery.report import DeliveryReport
from bot.documents.activities import Activities
from bot.documents.activity import Activity
from bot.documents.activity_store import ActivityStore
from bot.jobs.retrying import Jobs
from bot.jobs.workflow import Workflow
from bot.storage.database import Database
from bot.storage.postings import Posted


class ActivityJobs(Jobs[Activity, dict[str, Posted]]):
    noun = "Activity"

    def __init__(self, database: Database, messages: Messages, workflows: Iterable[Workflow[Any]]) -> None:
        self._workflows = {workflow.kind: workflow for workflow in workflows}
        store = ActivityStore(database, self._workflows)
        super().__init__(store, messages)
        self.activities = Activities(store, listener=self)
        self._posts = Posts(store, messages)
        self._wall_clock = messages.wall_clock

    async def wake_due(self) -> None:
        for activity_id in await self.activities.store.due(self._wall_clock()):
            if not self.of(activity_id).work_failed:  # A job that failed keeps its own, slower pace.
                self.wake(activity_id)

    async def find(self, activity_id: int) -> Activity | None:
        return await self.activities.store.load(activity_id)

    async def work(self, activity: Activity) -> None:
        if activity.suspended is None:
            await self._workflows[type(activity)].work(activity)
        else:
            await self.activities.change(type(activity), activity.id, self._closed_if_given_up)

    async def deliver(
        self, activity: Activity, postings: dict[str, Posted], _due: Due, _closed_by: int | None
    ) -> DeliveryReport:
        if activity.suspended is not None:
            return DeliveryReport()  # Nothing is owed to a server that the bot is not in.
        posts = await self._workflows[type(activity)].posts(activity)
        report = await self._posts.deliver(activity, posts, postings)
        for channel_id in report.lost_channels:
            await self.activities.lose_channel(activity.guild_id, channel_id)
        return report

    def _closed_if_given_up(self, activity: Activity) -> Activity:
        """Close an activity whose server has not invited the bot again in time."""
        overdue = activity.suspended is not None and self._wall_clock() >= (activity.wakes_at or 0)
        return activity.but(suspended=None).closed() if overdue else activity
