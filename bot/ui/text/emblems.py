"""Show a card's emblem as an emoji.

Each host's application has its own emoji ids, and may have no emojis yet. So a screen holds a token, which
delivery turns into an emoji as the message leaves.
"""

import re
import secrets
from collections.abc import Mapping

from bot.ui.text.emblem_names import drawing_name
from bot.ui.text.symbols import KINDS
from engine.ai import Rival
from engine.cards import Card

# No token ever leaves the process, so nobody can learn this mark and forge a token in a name.
_MARK = secrets.token_hex(6)
_TOKEN = re.compile(rf"<:(?P<drawing>[\w-]+):(?P<kind>\w+):{_MARK}>")
_TOKEN_AND_SPACE = re.compile(rf"{_TOKEN.pattern}[ \N{{NO-BREAK SPACE}}]?")
_RIVAL = "RIVAL"
_UNICODE = {kind.name: symbol for kind, symbol in KINDS.items()} | {_RIVAL: "🤖"}


def emoji(card: Card) -> str:
    """Return a token for a screen's text, or for the `emoji` of a button or an option."""
    return f"<:{drawing_name(card)}:{card.kind.name}:{_MARK}>"


def portrait(rival: Rival) -> str:
    """Return a token for a rival's face, which is used as a card's is."""
    return f"<:{rival}:{_RIVAL}:{_MARK}>"


def with_emojis(text: str, uploaded: Mapping[str, str]) -> str:
    """Replace each token by its drawing's emoji, or by the Unicode for its kind if that is not uploaded."""
    return _TOKEN.sub(lambda token: uploaded.get(token["drawing"]) or _UNICODE[token["kind"]], text)


def without_emojis(text: str) -> str:
    """Drop each token with the space after it, so that a screen reader does not say an emoji's name."""
    return _TOKEN_AND_SPACE.sub("", text)
