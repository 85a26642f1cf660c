"""Acting for a league."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.application.app import App
from bot.club.league.model import League
from bot.delivery.stewards import Steward
from bot.ui.screens.league.public import league_posts, table_name
from bot.ui.screens.post import Post


@dataclass
class LeagueSteward(Steward[League]):
    _app: App
    kind = League

    async def work(self, activity: League) -> None:
        if not self._app.closing:
            await self._app.leagues.advance(activity, table_name)

    async def posts(self, activity: League) -> Sequence[Post]:
        return league_posts(activity, pictures=(await self._app.servers.get(activity.guild_id)).pictures)
