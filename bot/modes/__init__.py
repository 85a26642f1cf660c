"""The ways of playing, one object each. The rest of the bot asks the object, and never which it is."""

from bot.features.campaign.mode import Campaign
from bot.features.daily.mode import DailyDeal
from bot.features.league.mode import LeagueGame
from bot.features.siege.mode import DirectSiege, Siege
from bot.features.tutorial.mode import Tutorial
from bot.modes.channel import ChannelGame
from bot.modes.direct import DirectGame
from bot.table.mode import GameMode
from bot.table.model import Table

CHANNEL_GAME, TUTORIAL, DAILY_DEAL = ChannelGame(), Tutorial(), DailyDeal()
DIRECT_GAME = DirectGame()
CAMPAIGN = Campaign()
_BY_NAME = {
    mode.name: mode
    for mode in (
        DIRECT_GAME,
        CHANNEL_GAME,
        TUTORIAL,
        DAILY_DEAL,
        CAMPAIGN,
        LeagueGame(),
        Siege(),
        DirectSiege(),
    )
}


def mode_of(table: Table) -> GameMode:
    return _BY_NAME[table.mode]
