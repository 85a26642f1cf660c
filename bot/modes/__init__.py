"""The ways of playing, one object each. The rest of the bot asks the object, and never which it is."""

from bot.modes.base import GameMode
from bot.modes.campaign import Campaign
from bot.modes.channel import ChannelGame
from bot.modes.daily import DailyDeal
from bot.modes.direct import DirectGame
from bot.modes.league import LeagueGame
from bot.modes.siege import DirectSiege, Siege
from bot.modes.tutorial import Tutorial
from bot.tables.model import Table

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
