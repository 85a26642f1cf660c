"""The languages that a table or a player can choose."""

from enum import StrEnum


class Language(StrEnum):
    ENGLISH = "en"
    SIMPLIFIED = "zh-CN"
    TRADITIONAL = "zh-TW"

    @classmethod
    def of_locale(cls, locale: object) -> "Language":
        """The language for a Discord locale; English where we have no better."""
        return _BY_LOCALE.get(str(locale), cls.ENGLISH)


_BY_LOCALE = {language.value: language for language in Language}
