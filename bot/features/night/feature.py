"""A game night seats everyone who signed up, at a set time."""

from typing import ClassVar

from bot.core import Feature
from bot.features.night.model import Night
from bot.features.night.workflow import NightWorkflow


class NightFeature(Feature):
    workflows: ClassVar = {Night: NightWorkflow}
