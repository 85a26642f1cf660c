"""Servers upload card sets of their own."""

from collections.abc import Mapping

from bot.core import Core, Feature
from bot.features.card_sets.store import ServerSetStore
from bot.runtime.background_pool import BackgroundPool
from engine.cards import CardSet, card_set_from_json, parse_upload


class CardSetsFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = ServerSetStore(core.database)
        self.pool = BackgroundPool()
        """Uploaded sets are read and drawn apart, so that no daily deal or pairing waits for one."""


def checked(data: bytes, pinned: Mapping[str, str]) -> CardSet:
    """A job for the worker. The upload may extend the `pinned` sets. Raises CardSetError."""
    return parse_upload(data, {name: card_set_from_json(text) for name, text in pinned.items()})
