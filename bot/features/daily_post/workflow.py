"""The daily post's workflow makes each day's post when it is due, and draws it from the daily deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core import Core
from bot.delivery.permissions import is_seen_by_readers_of
from bot.features.daily.feature import DailyEntry, DailyFeature, Standings
from bot.features.daily_post.model import MOST_UNANSWERED, ONE_DAY, DailyPost
from bot.features.daily_post.screens import DailyNews, post_screen
from bot.jobs.workflow import Workflow
from bot.ui.screens.post import Lifetime, Post
from bot.ui.text import words_in

_ROWS_SHOWN = 5


@dataclass
class DailyPostWorkflow(Workflow[DailyPost]):
    kind = DailyPost
    _core: Core

    async def work(self, post: DailyPost, /) -> None:
        core, daily = self._core, self._core.feature(DailyFeature)
        if post.due is None or core.wall_clock() < post.due:
            return
        played = await daily.store.tried_in_server_since(post.guild_id, post.last_day)
        await core.activities.change(
            DailyPost, post.id, lambda current: current.advanced(core.wall_clock(), played=played)
        )

    async def posts(self, post: DailyPost, /) -> Sequence[Post]:
        if (day := post.day_to_send(self._core.wall_clock())) is None or post.channel_id is None:
            return []
        daily, server = self._core.feature(DailyFeature), await self._core.servers.get(post.guild_id)
        deal = await daily.deals.of(day)
        yesterday = await daily.store.standings(post.guild_id, day - ONE_DAY)
        news = DailyNews(
            day=day,
            cards=deal.cards,
            yesterday=yesterday,
            rows=await self._rows(yesterday, post.channel_id, server.barred),
            streak=await daily.server_streak(post.guild_id, day),
            last_call=post.unanswered >= MOST_UNANSWERED,
        )
        screen = post_screen(words_in(server.language or post.language), news)
        return [Post(str(day), post.channel_id, screen, Lifetime.NOTICE, dispensable=True)]

    async def _rows(
        self, standings: Standings, channel_id: int, barred: Sequence[int]
    ) -> list[tuple[int, DailyEntry]]:
        """Name the best of those who played in a channel that every reader of the post can see."""
        daily, client = self._core.feature(DailyFeature), self._core.messages.client
        rows: list[tuple[int, DailyEntry]] = []
        for rank, entry in standings.ranked:
            if len(rows) == _ROWS_SHOWN:
                break
            places = () if entry.user in barred else await daily.channels_played_in(entry.user, standings.day)
            if any(is_seen_by_readers_of(client, place, channel_id) for place in places):
                rows.append((rank, entry))
        return rows
