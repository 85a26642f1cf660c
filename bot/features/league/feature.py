"""A league plays rounds of paired games and keeps standings."""

from typing import ClassVar

from bot.core import Feature
from bot.features.league.access import require_no_rivals
from bot.features.league.mode import LeagueGame
from bot.features.league.model import League
from bot.features.league.organising import stop_league_game
from bot.features.league.workflow import LeagueWorkflow

__all__ = ["LeagueFeature", "require_no_rivals", "stop_league_game"]


class LeagueFeature(Feature):
    modes = (LeagueGame,)
    workflows: ClassVar = {League: LeagueWorkflow}
