"""A card set's name. The shipped sets have one in each language, in any of their versions."""

from bot.ui.text.catalogue import Words
from engine.cards import shipped_sets


def set_name(words: Words, written: str) -> str:
    """Given the `name` in the set's file."""
    key = next((key for key, cards in shipped_sets().items() if cards.name == written), None)
    return written if key is None else words(f"set-{key}")
