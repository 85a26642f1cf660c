"""A league's game: a channel game that the league opens and reads. Its table has a `Fixture`."""

from bot.modes.channel import ChannelGame
from bot.table.model import Mode


class LeagueGame(ChannelGame):
    name = Mode.LEAGUE
