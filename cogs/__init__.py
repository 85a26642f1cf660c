"""Slash commands and button handlers: parse, call, reply. No rules and no SQL."""

import discord
from discord import app_commands

from bot.application.client import Fadao
from bot.ui.text import Language, words_in
from cogs.admin import AdminCog
from cogs.breaks import BreaksCog
from cogs.calling import CallingCog
from cogs.campaign import CampaignCog
from cogs.daily import DailyCog
from cogs.erasure import ErasureCog
from cogs.invitations import InvitationsCog
from cogs.league_admin import LeagueAdminCog
from cogs.leagues import LeaguesCog
from cogs.learning import LearningCog
from cogs.lobby import LobbyCog
from cogs.nights import NightsCog
from cogs.opponents import OpponentsCog
from cogs.personal import PersonalCog
from cogs.queue import QueueCog
from cogs.replays import ReplaysCog
from cogs.seasons import SeasonsCog
from cogs.seats import SeatsCog
from cogs.server_sets import ServerSetsCog
from cogs.siege import SiegeCog
from cogs.standings import StandingsCog
from cogs.support.base import ADMIN
from cogs.support.translator import CatalogueTranslator
from cogs.table import TableCog
from cogs.taps import TapsCog
from cogs.threads import ThreadsCog
from cogs.turn import TurnCog
from cogs.upkeep import UpkeepCog

_COGS = (
    LobbyCog,
    InvitationsCog,
    ThreadsCog,
    CallingCog,
    TurnCog,
    TableCog,
    SeatsCog,
    BreaksCog,
    LearningCog,
    PersonalCog,
    OpponentsCog,
    ReplaysCog,
    StandingsCog,
    SeasonsCog,
    LeaguesCog,
    LeagueAdminCog,
    DailyCog,
    SiegeCog,
    CampaignCog,
    QueueCog,
    NightsCog,
    ErasureCog,
    AdminCog,
    ServerSetsCog,
    UpkeepCog,
    TapsCog,
)


async def setup(bot: Fadao) -> None:
    english = words_in(Language.ENGLISH)
    fadao = app_commands.Group(name="fadao", description=english("command-fadao"))
    admin = app_commands.Group(
        name=f"fadao-{ADMIN}",
        description=english("command-admin"),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    )
    for cog in _COGS:
        await bot.add_cog(cog(bot))
        # A group belongs to one cog, so each cog's commands are moved into the shared ones.
        for command in bot.tree.get_commands():
            assert isinstance(command, app_commands.Command)
            bot.tree.remove_command(command.name)
            groups = command.extras["groups"]
            parent = fadao
            for depth, name in enumerate(groups, 1):
                group = admin if groups[:depth] == [ADMIN] else parent.get_command(name)
                if not isinstance(group, app_commands.Group):
                    stem = "-".join(groups[:depth])
                    group = app_commands.Group(
                        name=name, description=english(f"command-{stem}"), parent=parent
                    )
                parent = group
            parent.add_command(command)
    bot.tree.add_command(fadao)
    bot.tree.add_command(admin)
    await bot.tree.set_translator(CatalogueTranslator())
