"""A rival's name, strength and speech are put into words here."""

from enum import StrEnum

from bot.ui.text.catalogue import Words
from bot.ui.text.emblems import portrait
from engine.ai import Rival
from engine.ai.rivals import RIVALS


class Cue(StrEnum):
    """A rival has a line for each of these moments."""

    GREETING = "greeting"
    ALLIANCE = "alliance"
    TOOK_KING = "took-king"
    TOOK_LATER_KING = "took-later-king"
    SAW_KING = "saw-king"
    SAW_LATER_KING = "saw-later-king"
    WON = "won"
    LOST = "lost"


def rival_name(words: Words, rival: Rival) -> str:
    return words(f"choice-{rival}")


def marked_name(words: Words, rival: Rival) -> str:
    """At a table, a rival's name always says that it is an AI."""
    return words("seat-rival", name=rival_name(words, rival))


def strength(words: Words, rival: Rival) -> str:
    return "–".join(words(f"choice-{level}") for level in RIVALS[rival].levels)


def taste(words: Words, rival: Rival) -> str:
    return words(f"taste-{RIVALS[rival].liking.taste}")


def saying(words: Words, rival: Rival, cue: Cue) -> str:
    return words(f"says-{rival}-{cue}")


def speech(words: Words, rival: Rival, cue: Cue) -> str:
    said = words("rival-says", name=marked_name(words, rival), line=saying(words, rival, cue))
    return f"{portrait(rival)} {said}"
