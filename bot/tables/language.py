"""The languages that a table or a player can choose."""

from enum import StrEnum


class Language(StrEnum):
    ENGLISH = "en"
    SIMPLIFIED = "zh-CN"
    TRADITIONAL = "zh-TW"

    @classmethod
    def of_locale(cls, locale: object) -> "Language":
        """The language for a Discord locale; English where we have no better."""
        return next((language for language in cls if language == str(locale)), cls.ENGLISH)
