"""One field's value, from how it was typed to how the schema takes it. ValueError says why not."""

import re
import unicodedata

from engine.cards import limits
from engine.cards.model import Kind
from engine.cards.reading.problems import quoted, suggestion
from engine.cards.vocabulary import VOCABULARY, Counts

KIND_WORDS = {
    **dict.fromkeys(("item", "items", "物品"), Kind.ITEM),
    **dict.fromkeys(("artifact", "artifacts", "artefact", "artefacts", "法器"), Kind.ARTIFACT),
}
_TRUTH = dict.fromkeys(("true", "yes", "1", "是"), True) | dict.fromkeys(("false", "no", "0", "否"), False)
# Control and format characters, line breaks, surrogates and private use.
_UNSHOWABLE = frozenset({"Cc", "Cf", "Zl", "Zp", "Cs", "Co"})
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0"  # letters and signs that show as nothing
_MARKUP = re.compile(r"[*_~`|\\<>@\[\]]|://")
_EFFECT = re.compile(r"(?P<word>[^\W\d]+)[\s:]*(?P<amount>[-+]?\d+)?")


def folded(word: str) -> str:
    """Without the differences of case, width and spacing that nobody means."""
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
    return written if written.strip(_BLANKS) else ""


def keyword(value: object, longest: int) -> str:
    """An id or an emblem: lower case, with hyphens for spaces."""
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
    """A list, or one text that separates its entries with commas."""
    if isinstance(value, str):
        return [entry for entry in re.split(r"[,;，；、]", value) if entry.strip()]
    return value if isinstance(value, list) else [value]


def accepts(value: object) -> list[str]:
    entries = listed(value)
    if not 1 <= len(entries) <= limits.ACCEPTS:
        raise ValueError(f"has {len(entries)} entries; it takes 1 to {limits.ACCEPTS}")
    return [str(entry).strip() for entry in entries]


def effects(value: object) -> list[str]:
    entries = [part for entry in listed(value) for part in listed(str(entry))]
    if len(entries) > limits.EFFECTS_PER_TRIGGER:
        raise ValueError(f"has {len(entries)} effects; at most {limits.EFFECTS_PER_TRIGGER} are allowed")
    return [_effect(str(entry).strip()) for entry in entries]


def _effect(written: str) -> str:
    parts = _EFFECT.fullmatch(folded(written))
    if parts is None:
        raise ValueError(f'{quoted(written)} is not one word and an amount, such as "draw 1"')
    word, amount = parts["word"], parts["amount"]
    if word not in VOCABULARY:
        raise ValueError(f"{quoted(word)} is no effect; {suggestion(word, VOCABULARY)}")
    counts = VOCABULARY[word].counts
    if counts is Counts.NOTHING:
        if amount is not None:
            raise ValueError(f'"{word}" takes no amount')
        return word
    most, amount = counts.value, amount or ("1" if counts is Counts.CARDS else None)
    if amount is None or not 1 <= number(amount) <= most:
        raise ValueError(f'{quoted(written)}: "{word}" takes an amount from 1 to {most}')
    return f"{word} {number(amount)}"
