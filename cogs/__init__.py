"""Slash commands and button handlers: parse, call, reply. No rules and no SQL."""

from discord import app_commands

from bot.application.client import Fadao
from bot.ui.text import Language, words_in
from cogs.daily import DailyCog
from cogs.erasure import ErasureCog
from cogs.learning import LearningCog
from cogs.lobby import LobbyCog
from cogs.personal import PersonalCog
from cogs.replays import ReplaysCog
from cogs.seats import SeatsCog
from cogs.standings import StandingsCog
from cogs.support.translator import CatalogueTranslator
from cogs.table import TableCog
from cogs.taps import TapsCog
from cogs.turn import TurnCog
from cogs.upkeep import UpkeepCog

_COGS = (
    LobbyCog,
    TurnCog,
    TableCog,
    SeatsCog,
    LearningCog,
    PersonalCog,
    ReplaysCog,
    StandingsCog,
    DailyCog,
    ErasureCog,
    UpkeepCog,
    TapsCog,
)


async def setup(bot: Fadao) -> None:
    english = words_in(Language.ENGLISH)
    fadao = app_commands.Group(name="fadao", description=english("command-fadao"))
    for cog in _COGS:
        await bot.add_cog(cog(bot))
        # A group belongs to one cog, so each cog's commands are moved into the shared one.
        for command in bot.tree.get_commands():
            assert isinstance(command, app_commands.Command)
            bot.tree.remove_command(command.name)
            parent = fadao
            for name in command.extras["groups"]:
                group = parent.get_command(name)
                if not isinstance(group, app_commands.Group):
                    group = app_commands.Group(
                        name=name, description=english(f"command-{name}"), parent=parent
                    )
                parent = group
            parent.add_command(command)
    bot.tree.add_command(fadao)
    await bot.tree.set_translator(CatalogueTranslator())
