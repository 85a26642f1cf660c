"""Turning cards, events and refusals into words."""

from bot.text.catalogue import Language, Words, words_in

__all__ = ["Language", "Words", "words_in"]
