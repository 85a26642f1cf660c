"""Turn text into TOML tables, forgiving what a Chinese keyboard or a word processor does to the syntax."""

import re
import tomllib
import unicodedata

from engine.cards import limits
from engine.cards.reading.problems import CardSetError, printable

_TOKEN = re.compile(
    r"""
      (?P<string>  # One in triple quotes may end in two more. Unclosed, it runs to the end of the file.
          "{3} (?:\\[\s\S]?|[^\\])*? (?:"{3,5}|\Z) | '{3} [\s\S]*? (?:'{3,5}|\Z)
        | " (?:\\.|[^"\\\n])*+ " | '[^'\n]*+'
      )
    | [“”＂"] (?P<double> [^“”＂"\n]* ) [“”＂"]
    | [‘’＇] (?P<single> [^\n]*? ) [‘’＇] (?!\w)
    | (?P<comment> [\#＃].* | `{3}\w* )  # This may also be the fence of a set pasted from a chat.
    | [^"'“”＂‘’＇\#＃`]+
    """,
    re.VERBOSE,
)
# NFKC leaves these alone: Chinese list punctuation, and invisible marks from pasted text.
_PUNCTUATION = str.maketrans("【】、", "[],", "\ufeff\u200b")
_CAUSES = {
    "Invalid value": 'not a value; write a number, "text in quotes", true, false or a [list]',
    "Cannot overwrite": "given twice; does each card begin with its own heading, such as [[market]]?",
    "Cannot declare": "a card's heading takes double brackets, such as [[market]]",
    "Illegal character '\\n'": "the closing quote is missing",
}


def tables(text: str) -> dict[str, object]:
    lines = re.split(r"\r*\n|\r", text)
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_LENGTH:
            raise CardSetError(f"line {number} is longer than {limits.LINE_LENGTH} characters")
    toml = _TOKEN.sub(_plain, "\n".join(lines))
    _refuse_deep_keys(toml)
    try:
        return tomllib.loads(toml)
    except tomllib.TOMLDecodeError as error:
        raise CardSetError(_explained(str(error), lines)) from error
    except RecursionError as error:
        raise CardSetError("the file nests its brackets too deeply") from error


def _refuse_deep_keys(toml: str) -> None:
    """The memory that tomllib needs grows with the square of a dotted key's depth."""
    bare = _TOKEN.sub(lambda token: "\n" * token[0].count("\n") if token.lastgroup else token[0], toml)
    for number, line in enumerate(bare.split("\n"), 1):
        if any(key.count(".") >= limits.KEY_DEPTH for key in re.split("[=,]", line)):
            raise CardSetError(
                f"line {number}: a key or heading may be at most {limits.KEY_DEPTH} parts deep"
            )


def _plain(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "string":
            return token[0]
        case "double" | "single":
            return '"' + token[token.lastgroup].replace('"', '\\"') + '"'
        case "comment":
            return ""
    # Keys are lowered here, so that [[Market]] and [[market]] make one list in the order written.
    return unicodedata.normalize("NFKC", token[0]).translate(_PUNCTUATION).lower()


def _explained(error: str, lines: list[str]) -> str:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", error, re.DOTALL)
    if found is None:
        return f"the file stops in the middle of a value; is a quote or a ] missing? ({printable(error)})"
    known = (cause for start, cause in _CAUSES.items() if found[1].startswith(start))
    cause, number = next(known, f"not TOML: {printable(found[1])}"), int(found[2])
    return f"line {number} ({printable(lines[number - 1].strip())}): {cause}"
