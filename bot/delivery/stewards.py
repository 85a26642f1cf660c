"""After an activity's commit, and when it is due: do its work, then bring its messages up to date."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.delivery.errands import ATTEMPTS_ONCE_CLOSED, Errand, Errands
from bot.delivery.messages import Messages
from bot.delivery.outbox import Due
from bot.delivery.posts import Posts
from bot.documents.activities import Activities, Kind
from bot.documents.activity import Activity
from bot.runtime.background import Background
from bot.storage.clock import WallClock
from bot.ui.screens.post import Post


class Steward(ABC, Generic[Kind]):
    """Acts for one kind of activity. A cog hands it to `app.stewards.add` in `cog_load`."""

    kind: type[Kind]

    @abstractmethod
    async def work(self, activity: Kind, /) -> None:
        """Do what the open activity calls for now, and commit that with `Activities.change`.

        It is called after every commit, its own included, and at each tick while the activity is due; never
        twice at once for one activity. If it raises or the bot is killed, it is called again. So commit an
        intention first (a table with its id), then carry it out in a way that can be repeated, and then
        commit that it is done.
        """

    @abstractmethod
    async def posts(self, activity: Kind, /) -> Sequence[Post]:
        """The public messages that should exist now, oldest first. One that drops out unsent is never sent.

        Answer a tap on one in private, and leave the post to be redrawn from the commit.
        """


@dataclass(eq=False)
class _ActivityErrand(Errand):
    noun = "Activity"

    _activities: Activities
    _stewards: Mapping[str, Steward[Any]]
    _posts: Posts
    _wall_clock: WallClock
    work_failed: bool = False

    async def _attempt(self, _due: Due, /) -> None:
        store = self._activities.store
        if (activity := await store.load(self.id)) is None:
            return self._done()
        steward, self.work_failed = self._stewards[activity.kind], False
        if activity.suspended is not None:
            return await self._wait_for_invitation(activity)
        try:
            if activity.is_open:
                await steward.work(activity)
        except Exception as error:
            self.work_failed = True
            self._report(error)
        if await store.revision(self.id) != activity.revision:
            return None  # That commit has woken us again, so its messages and these go out as one.
        postings = await store.postings(self.id)
        errors = await self._posts.deliver(activity, await steward.posts(activity), postings)
        for each in errors:
            self._report(each)
        given_up = not activity.is_open and self.failures >= ATTEMPTS_ONCE_CLOSED
        done = given_up or not (errors or self.work_failed)
        await store.save_postings(self.id, postings, activity.revision if done else 0)
        return self._done() if done else self._retry()

    async def _wait_for_invitation(self, activity: Activity) -> None:
        """Nothing is owed to a server that the bot is not in. The commit that resumes it brings its posts."""

        def lapse(current: Activity) -> Activity:
            overdue = current.suspended is not None and self._wall_clock() >= (current.wakes_at or 0)
            return current.but(suspended=None).closed() if overdue else current

        store = self._activities.store
        await store.save_postings(self.id, await store.postings(self.id), activity.revision)
        await self._activities.change(type(activity), self.id, lapse)
        self._done()


class Stewards(Errands[_ActivityErrand]):
    def __init__(self, activities: Activities, messages: Messages, background: Background) -> None:
        self.by_kind: dict[str, Steward[Any]] = {}
        self._store = activities.store
        self._wall_clock = messages.wall_clock
        parts = messages.outbox, background, activities, self.by_kind, Posts(activities, messages)
        super().__init__(lambda activity_id: _ActivityErrand(activity_id, *parts, self._wall_clock))

    def add(self, steward: Steward[Any]) -> None:
        self.by_kind[steward.kind.kind] = steward
        self._store.kinds[steward.kind.kind] = steward.kind

    async def wake_undelivered(self) -> None:
        for activity_id in await self._store.undelivered():
            self.wake(activity_id)

    async def wake_due(self) -> None:
        for activity_id in await self._store.due(self._wall_clock()):
            if not self.of(activity_id).work_failed:  # That keeps its own, slower pace.
                self.wake(activity_id)
