"""The daily post tells a server of yesterday's table, its streak and today's goal."""

from typing import ClassVar

from bot.core import Feature
from bot.features.daily_post.model import DailyPost
from bot.features.daily_post.workflow import DailyPostWorkflow


class DailyPostFeature(Feature):
    workflows: ClassVar = {DailyPost: DailyPostWorkflow}
