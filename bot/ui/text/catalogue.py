"""Player-facing words, kept in Fluent files: locales/<language>/<topic>.ftl."""

import re
from functools import cache, lru_cache
from importlib import resources

from fluent.runtime import FluentBundle
from fluent.syntax import parse

from bot.table.language import Language
from engine.cards import Card
from engine.cards.model import Line, Tag

_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)


class Words:
    """One language's catalogue: `words("message-id", name=...)`."""

    def __init__(self, language: Language) -> None:
        self.language = language
        # The bundle needs only plurals and numbers. With a region, Babel loads megabytes more.
        self._bundle = FluentBundle([language.value.partition("-")[0]], use_isolating=False)
        # Formatting is slow, and most of a screen is what other screens said a moment ago.
        self._remembered = lru_cache(2048)(self._format)
        folder = resources.files("bot.ui.text").joinpath("locales").joinpath(language.value)
        files = [file.read_text(encoding="utf-8") for file in folder.iterdir() if file.name.endswith(".ftl")]
        # Parsed whole, the catalogues take 5 MB in each process. So no message may refer to another.
        self._sources = {found[1]: found[0] for text in files for found in _MESSAGE.finditer(text)}

    def __call__(self, message_id: str, /, **values: str | int) -> str:
        return self._remembered(message_id, **values)

    def has(self, message_id: str) -> bool:
        return message_id in self._sources

    def name(self, card: Card | Tag) -> str:
        if self.language is Language.SIMPLIFIED:
            return card.names.simplified
        return card.names.traditional if self.language is Language.TRADITIONAL else card.names.english

    def line(self, line: Line) -> str:
        """Return a card's flavour or a school's description, which is not yet safe as markup."""
        if self.language is Language.SIMPLIFIED:
            return line.simplified
        return line.traditional if self.language is Language.TRADITIONAL else line.english

    def _format(self, message_id: str, /, **values: str | int) -> str:
        if not self.has(message_id) and self.language is not Language.ENGLISH:
            return words_in(Language.ENGLISH)(message_id, **values)
        if not self._bundle.has_message(message_id):
            self._bundle.add_resource(parse(self._sources[message_id], with_spans=False))
        pattern = self._bundle.get_message(message_id).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise ValueError(f"message {message_id} in {self.language}: {errors[0]}")
        return str(text)


@cache
def words_in(language: Language) -> Words:
    return Words(language)
