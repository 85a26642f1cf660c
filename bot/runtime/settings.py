"""Settings, from the environment or a `.env` file. No message here quotes a value: it could be the token."""

import difflib
import logging
import os
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, SecretStr, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings

from bot.runtime.env_file import assignments

_QUOTES = "\"'“”‘’`"
_ENVIRONMENT = "the environment"
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_TOKEN_SHAPE = re.compile(r"[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}", re.ASCII)


class SettingsError(Exception):
    """A setting is wrong. The message names it."""


def _token(value: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", value).strip(_QUOTES + "<>")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise ValueError("holds a space or a sign that no token has. Copy the token again")
    if re.fullmatch(r"\d{17,20}|[0-9a-f]{64}", token):
        raise ValueError("holds the application's id or public key. The token is on the Bot page")
    return token


def _path(value: str) -> Path:
    if _TOKEN_SHAPE.search(value):
        raise ValueError("holds a token, where a path belongs")
    if "\ufffd" in value:
        raise ValueError("has letters in an unknown encoding. Save the file as UTF-8")
    if not value.replace("\u3000", " ").replace("\xa0", " ").isprintable():
        raise ValueError("holds a line break or a tab, as when a quotation mark is left open")
    if value == ":memory:" or "://" in value:
        raise ValueError("must be a path on this machine, such as data/fadao.db")
    if os.name != "nt":
        if re.match(r"[A-Za-z]:[\\/]|\\\\", value):
            raise ValueError("is a Windows path, and this system is not Windows")
        value = value.replace("\\", "/")
    value = os.path.expandvars(value)
    if re.search(r"\$\{?[A-Za-z_]|%\w+%", value):
        raise ValueError("names a variable that the environment does not have. Write the path in full")
    try:
        os.fsencode(value)
        return Path(value).expanduser()
    except UnicodeError:
        raise ValueError("has letters that this system's locale cannot write. Set PYTHONUTF8=1") from None
    except RuntimeError:
        raise ValueError("begins with a ~ whose home folder is unknown. Write the path in full") from None


def _log_level(value: str) -> int:
    name = "WARNING" if value.upper() == "WARN" else value.upper()
    if name not in _LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(_LOG_LEVELS)}")
    return logging.getLevelNamesMapping()[name]


class Settings(
    BaseSettings, frozen=True, alias_generator=str.upper, case_sensitive=True, validate_default=False
):
    discord_token: Annotated[SecretStr | None, BeforeValidator(_token)] = None
    fadao_database: Annotated[Path, BeforeValidator(_path)] = Path("fadao.db")
    fadao_card_sets: Annotated[Path | None, BeforeValidator(_path)] = None
    fadao_log_level: Annotated[int, BeforeValidator(_log_level)] = logging.INFO

    @field_validator("*", mode="before")
    @classmethod
    def _empty_means_default(cls, value: str) -> str:
        if not _bare(value):
            raise PydanticUseDefault
        return _bare(value)


NAMES = tuple(name.upper() for name in Settings.model_fields)


def load_settings(env_file: Path = Path(".env")) -> tuple[Settings, list[str]]:
    """The settings, and warnings about what was passed over. The environment wins over the file."""
    try:
        # Some people keep their virtual environment in a folder of this name.
        lines = list(assignments(env_file)) if os.path.lexists(env_file) and not env_file.is_dir() else []
    except OSError as error:
        raise SettingsError(f"{env_file} cannot be read: {error.strerror}.") from None
    misnamed = Path(f"{env_file}.txt")
    warnings = (
        [f"{misnamed} is not read. Rename it to {env_file}."] if misnamed.exists() and not lines else []
    )
    lines += [(name, value, _ENVIRONMENT) for name, value in os.environ.items() if _is_ours(name)]
    values: dict[str, Any] = {}
    places: dict[str, str] = {}
    for name, value, place in lines:
        if name not in NAMES:
            warnings += (
                [f"{place} is not NAME=value and is ignored."] if value is None else _misspelling(name, place)
            )
        elif value is None:
            raise SettingsError(f"{name} ({place}) must read {name}=value, with any quotation marks closed.")
        elif value := _bare(value):
            if values.get(name, value) != value:
                warnings.append(f"{name} is set twice: {place} overrides {places[name]}.")
            values[name], places[name] = value, place
    try:
        return Settings(**{name: values[name] for name in values if places[name] != _ENVIRONMENT}), warnings
    except ValidationError as error:
        causes = {str(fault["loc"][0]): fault["ctx"]["error"] for fault in error.errors()}
    raise SettingsError("\n".join(f"{name} ({places[name]}) {cause}." for name, cause in causes.items()))


def _is_ours(name: str) -> bool:
    return name in NAMES or name.upper().startswith("FADAO")


def _bare(value: str) -> str:
    """Without the quotation marks that cmd and Docker pass on, or the curly ones of a word processor."""
    value = value.strip()
    while len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES:
        value = value[1:-1].strip()
    return value


def _misspelling(name: str, place: str) -> list[str]:
    ours = _is_ours(name)
    meant = difflib.get_close_matches(name.upper(), NAMES, n=1, cutoff=0.6 if ours else 0.8)
    if name.upper() in ("TOKEN", "BOT_TOKEN", "FADAO_TOKEN"):
        meant = ["DISCORD_TOKEN"]
    if not (ours or meant) or _TOKEN_SHAPE.search(name):
        return []
    advice = f"Did you mean {meant[0]}?" if meant else f"The settings are {', '.join(NAMES)}."
    return [f"{name} ({place}) is not a setting and is ignored. {advice}"]
