"""This package holds cards and card sets."""

from engine.cards.abilities import Ability, Count
from engine.cards.card_set import CardSet, card_set_from_json
from engine.cards.files import (
    STANDARD,
    card_sets_in,
    drawn_from,
    festival_set,
    parse_card_set,
    parse_upload,
    read_base,
    read_card_set,
    read_cards,
    shipped_as,
    shipped_pools,
    shipped_sets,
    standard_set,
    standard_toml,
    was_ever_shipped,
)
from engine.cards.model import Card, Effect, Kind, Pile
from engine.cards.pool import Draw, Pool, cards_from_json, catalogue_of
from engine.cards.reading.problems import CardSetError
from engine.cards.vocabulary import VOCABULARY

__all__ = [
    "STANDARD",
    "VOCABULARY",
    "Ability",
    "Card",
    "CardSet",
    "CardSetError",
    "Count",
    "Draw",
    "Effect",
    "Kind",
    "Pile",
    "Pool",
    "card_set_from_json",
    "card_sets_in",
    "cards_from_json",
    "catalogue_of",
    "drawn_from",
    "festival_set",
    "parse_card_set",
    "parse_upload",
    "read_base",
    "read_card_set",
    "read_cards",
    "shipped_as",
    "shipped_pools",
    "shipped_sets",
    "standard_set",
    "standard_toml",
    "was_ever_shipped",
]
