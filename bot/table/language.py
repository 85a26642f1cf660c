"""A table and a player can each choose one of these languages."""

from enum import StrEnum


class Language(StrEnum):
    ENGLISH = "en"
    SIMPLIFIED = "zh-CN"
    TRADITIONAL = "zh-TW"

    @classmethod
    def of_locale(cls, locale: object) -> "Language":
        """Return the language for a Discord locale, or English if there is no translation for it."""
        return next((language for language in cls if language == str(locale)), cls.ENGLISH)
