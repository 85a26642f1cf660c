"""This module defines what a process's log must never hold."""

import re

from bot.ui.text import Language, words_in
from engine.cards.files import shipped_sets

# A hand would appear as the cards' names, or as a row of their numbers.
_NUMBERS = re.compile(r"[(\[]\d+(, ?\d+){2,}[)\]]")


def leaks(log, discord):
    cards = [card for each in shipped_sets().values() for card in each]
    names = {words_in(language).name(card) for language in Language for card in cards}
    secrets = [discord.token, "interaction-token-"]
    found = [secret for secret in secrets if secret in log]
    found += [name for name in names if re.search(rf"(?<![A-Za-z]){re.escape(name)}(?![a-z])", log)]
    return found + [match[0] for match in _NUMBERS.finditer(log)]
