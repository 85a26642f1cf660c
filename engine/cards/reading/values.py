"""Convert one field's value from how it was typed to how the schema takes it. A ValueError says why not."""

import re
import unicodedata

from engine.cards import grammar, limits
from engine.cards.abilities import Ability
from engine.cards.card_set import GROUPS
from engine.cards.model import Kind
from engine.cards.reading.problems import quoted, suggestion
from engine.cards.vocabulary import Counts

KIND_WORDS = {
    **dict.fromkeys(("item", "items", "物品"), Kind.ITEM),
    **dict.fromkeys(("artifact", "artifacts", "artefact", "artefacts", "法器"), Kind.ARTIFACT),
}
_TRUTH = dict.fromkeys(("true", "yes", "1", "是"), True) | dict.fromkeys(("false", "no", "0", "否"), False)
# These are control and format characters, line breaks, surrogates and private use.
_UNSHOWABLE = frozenset({"Cc", "Cf", "Zl", "Zp", "Cs", "Co"})
BLANKS = " \u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U0001d159"  # These letters and signs show as nothing.
_MARKUP = re.compile(r"[*_~`|\\<>@\[\]]|://")
# This is what a word processor makes of a minus.
_DASHES = dict.fromkeys((0x2010, 0x2013, 0x2014, 0x2212), "-")


def folded(word: str) -> str:
    """Return the text without the differences of case, width and spacing that nobody means."""
    return " ".join(unicodedata.normalize("NFKC", word).replace("’", "'").casefold().split())


def number(value: object) -> int:
    written = folded(str(value)) if isinstance(value, str | int | float) else ""
    if whole := re.fullmatch(r"([-+]?\d{1,18})(\.0{1,2})?", written):
        return int(whole[1])
    raise ValueError(f"{quoted(value)} is not a whole number")


def numbers(value: object) -> list[int]:
    return [number(entry) for entry in listed(value)]


def number_rows(value: object) -> list[list[int]]:
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        raise ValueError("must be a list of rows, such as [[0, 8], [0, 4, 8]]")
    return [numbers(row) for row in value]


def truth(value: object) -> bool:
    if (word := folded(str(value))) in _TRUTH:
        return _TRUTH[word]
    raise ValueError(f"{quoted(value)} is neither true nor false")


def text(value: object, longest: int) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{quoted(value)} must be text in quotes")
    trimmed = unicodedata.normalize("NFC", value).replace("’", "'").strip()
    for char in trimmed:
        if unicodedata.category(char) in _UNSHOWABLE:
            raise ValueError(f"holds a line break, control or invisible character (U+{ord(char):04X})")
    trimmed = " ".join(trimmed.split())
    if len(trimmed) > longest:
        raise ValueError(f"has {len(trimmed)} characters; at most {longest} fit")
    return trimmed


def name(value: object, longest: int) -> str:
    written = text(value, longest)
    if markup := _MARKUP.search(written):
        raise ValueError(f"holds {quoted(markup[0])}, which a chat message would show as formatting")
    return written if written.strip(BLANKS) else ""


def keyword(value: object, longest: int) -> str:
    """Return an id or an emblem in lower case, with hyphens for spaces."""
    word = folded(text(str(value) if type(value) is int else value, longest)).replace(" ", "-")
    if not re.fullmatch(r"[\w-]*", word):
        raise ValueError(f"{quoted(value)} may hold only letters, digits and hyphens")
    return word


def kind(value: object) -> str:
    word = folded(str(value))
    if word in (Kind.BAG, "乾坤袋"):
        return Kind.BAG.value
    if word in KIND_WORDS:
        return KIND_WORDS[word].value
    raise ValueError(f"{quoted(value)} is no kind; {suggestion(word, (Kind.ITEM, Kind.ARTIFACT, Kind.BAG))}")


def listed(value: object) -> list[object]:
    """Read a list, or one text that separates its entries with commas."""
    if isinstance(value, str):
        return [entry for entry in re.split(r"[,;，；、]", value) if entry.strip()]
    return value if isinstance(value, list) else [value]


def accepts(value: object) -> list[str]:
    entries = listed(value)
    if not 1 <= len(entries) <= limits.ACCEPTS:
        raise ValueError(f"has {len(entries)} entries; it takes 1 to {limits.ACCEPTS}")
    return [str(entry).strip() for entry in entries]


def tags(value: object) -> list[str]:
    entries = [keyword(entry, limits.TEXT_LENGTHS["id"]) for entry in listed(value)]
    if len(entries) > limits.TAGS_PER_CARD:
        raise ValueError(f"has {len(entries)} entries; at most {limits.TAGS_PER_CARD} are allowed")
    return [entry for entry in entries if entry.strip(BLANKS)]


def names(value: object) -> list[str]:
    return [str(entry).strip() for entry in listed(value)]


def symbol(value: object) -> str:
    written = str(value).strip()
    plain = all(unicodedata.category(char) == "So" for char in written.removesuffix("\ufe0f"))
    plain = plain or bool(re.fullmatch("[\u4e00-\u9fff]", written))
    if not plain or len(written) > limits.SYMBOL_LENGTH:
        raise ValueError(
            f"{quoted(value)} is not one simple emoji, such as 🍑, with no skin tone or joined parts,"
            " or one Chinese character"
        )
    return written


def abilities(value: object, trigger: str) -> list[str]:
    entries = [part for entry in listed(value) for part in listed(str(entry))]
    if len(entries) > limits.EFFECTS_PER_TRIGGER:
        raise ValueError(f"has {len(entries)} effects; at most {limits.EFFECTS_PER_TRIGGER} are allowed")
    return [str(_ability(str(entry).strip(), trigger)) for entry in entries]


def _ability(written: str, trigger: str) -> Ability:
    try:
        ability, has_amount = grammar.parse(trigger, folded(written).translate(_DASHES))
    except grammar.UnknownWord:
        raise
    except ValueError as error:
        raise ValueError(f"{quoted(written)} {error}") from error
    word, amount, counts = ability.word, ability.amount, ability.meaning.counts
    if counts is Counts.NOTHING and has_amount:
        raise ValueError(f'"{word}" takes no amount')
    least = -counts.value if counts is Counts.CHANGE else 1
    if (
        not (has_amount or counts is Counts.NOTHING or counts.is_cards)
        or not amount
        or not least <= amount <= counts.value
    ):
        raise ValueError(
            f'{quoted(written)}: "{word}" takes an amount from {least} to {counts.value}'
            + ", but not 0" * (least < 0)
        )
    narrowed = tuple(count._replace(among=group(count.among)) for count in ability.counts)
    return ability._replace(counts=narrowed, subject=group(ability.subject))


def group(word: str) -> str:
    """Return the name of a group, such as "kings" for "king"."""
    return next(
        (each for each in GROUPS if word in (f"{each}s", f"{each}es")), str(KIND_WORDS.get(word, word))
    )
