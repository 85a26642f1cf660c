"""A league plays rounds of paired games and keeps standings."""

from typing import ClassVar

from bot.core import Feature
from bot.features.league.model import League
from bot.features.league.workflow import LeagueSteward


class LeagueFeature(Feature):
    workflows: ClassVar = {League: LeagueSteward}
