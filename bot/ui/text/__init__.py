"""Turning cards, events and refusals into words."""

from bot.tables.language import Language
from bot.ui.text.catalogue import Words, words_in
from bot.ui.text.legend import symbol_legend

__all__ = ["Language", "Words", "symbol_legend", "words_in"]
