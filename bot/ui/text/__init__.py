"""This package turns cards, events and refusals into words."""

from bot.table.language import Language
from bot.ui.text.catalogue import Words, words_in

__all__ = ["Language", "Words", "words_in"]
