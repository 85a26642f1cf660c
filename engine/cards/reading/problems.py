"""Say what is wrong with a card set file, and where."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from engine.cards.schema import NAME_KEYS

_PROBLEMS_SHOWN = 8
_LONGEST_QUOTE = 60


class CardSetError(ValueError):
    """The file is not a playable card set. The message names the card, the field and the cause."""

    @property
    def problems(self) -> list[str]:
        """Return every problem. The message holds only the first few, so that it fits a chat."""
        return list(map(str, self.args))

    def __str__(self) -> str:
        shown, more = self.problems[:_PROBLEMS_SHOWN], len(self.problems) - _PROBLEMS_SHOWN
        return "\n".join(shown + [f"and {more} more"] * (more > 0))


def refuse_if_any(problems: Iterable[str]) -> None:
    if found := list(problems):
        raise CardSetError(*found)


def printable(value: object) -> str:
    """Make the text short and on one line, whatever the file held."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


def quoted(value: object) -> str:
    return f'"{printable(value)}"' if isinstance(value, str) else printable(value)


def card_label(section: str, place: int, fields: Mapping[str, object]) -> str:
    """Return a label such as `market card 9 (Whisk)`.

    Names repeat and may be missing, so the place comes too.
    """
    name = next((fields[key] for key in (*NAME_KEYS, "id") if fields.get(key)), None)
    return f"{section} card {place + 1}" + (f" ({printable(name)})" if name else "")


def suggestion(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """Return the nearest known word, else `otherwise`, else the whole list."""
    choices = list(known)
    if close := get_close_matches(word[:_LONGEST_QUOTE], choices, n=1):
        return f'did you mean "{close[0]}"?'
    return otherwise or f"choose from {', '.join(choices)}"
