"""The queue matches people who are looking for a game."""

from typing import ClassVar

from bot.core import Feature
from bot.features.queue.actions import TableSize, start_in_queue
from bot.features.queue.model import Queue
from bot.features.queue.workflow import QueueWorkflow

__all__ = ["Queue", "QueueFeature", "TableSize", "start_in_queue"]


class QueueFeature(Feature):
    workflows: ClassVar = {Queue: QueueWorkflow}
