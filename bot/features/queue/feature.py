"""The queue matches people who are looking for a game."""

from typing import ClassVar

from bot.core import Feature
from bot.features.queue.model import Queue
from bot.features.queue.workflow import QueueSteward


class QueueFeature(Feature):
    workflows: ClassVar = {Queue: QueueSteward}
