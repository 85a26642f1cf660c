"""This reads a slash command from a line of text in any language, and suggests how to go on with it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from discord import AppCommandOptionType as OptionType
from simcord import ChannelHandle, MemberActor

from bot.demo import simulator
from bot.demo.entities import entities
from bot.demo.simulator import Json
from bot.demo.world import World
from bot.table.refusal import Refusal
from bot.ui.text import words_in
from bot.ui.text.matching import fold, number_in

_MOST_NUMBERS_LISTED = 25


class Suggestion(NamedTuple):
    label: str
    detail: str
    line: str
    """Choosing the suggestion makes this the whole line."""
    wants_file: bool = False


class _Line(NamedTuple):
    path: list[Json]
    """The path holds the groups that lead to the command, and then the command."""
    head: str
    """This is the text up to the last option's value."""
    typed: dict[str, str]
    """This maps each option's own name to its text, in the order in which they were typed."""

    @property
    def name(self) -> str:
        return _full_name(self.path)

    @property
    def options(self) -> dict[str, Json]:
        return {each["name"]: each for each in self.path[-1].get("options", ())}


def is_command(text: str) -> bool:
    return _plain(text).startswith("/")


class Commands:
    def __init__(self, world: World) -> None:
        self._world = world
        self._paths = simulator.command_paths(world.env)
        # As in Discord, the line shows a suggestion's name and the bot gets its value.
        self._suggested: dict[tuple[str, str], object] = {}

    async def run(
        self, person: MemberActor, channel: ChannelHandle, text: str, files: Mapping[str, bytes]
    ) -> None:
        """An option that takes a file names one of `files`."""
        if (line := self._read(_plain(text))) is None:
            raise Refusal("demo-no-command", typed=text[:50])
        if line.name not in self._world.offered_commands(person, channel):
            raise Refusal("demo-organiser-only")
        given = {name: typed for name, typed in line.typed.items() if typed}
        for name, option in line.options.items():
            if option.get("required") and name not in given:
                raise Refusal("demo-option-missing", option=self._shown(option))
        values = {name: self._value(line.options[name], typed, files) for name, typed in given.items()}
        await self._world.command(person, channel, line.name, values)

    async def suggest(self, person: MemberActor, channel: ChannelHandle, text: str) -> list[Suggestion]:
        text = _plain(text)
        line = self._read(text)
        if line is None or not (line.typed or text.endswith(" ")):
            return self._commands_like(text, self._world.offered_commands(person, channel))
        if line.name not in self._world.offered_commands(person, channel):
            return []
        before, _, word = text.rpartition(" ")
        further = [
            Suggestion(shown, self._shown(option, "description"), f"{before} {shown}:", _takes_file(option))
            for name, option in line.options.items()
            if name not in line.typed and (shown := self._shown(option))
            if any(spelling.startswith(word.casefold()) for spelling in _spellings(option))
        ]
        if not line.typed or (further and not before.endswith(":")):
            return further
        labels = await self._values_like(person, channel, line)
        return [Suggestion(label, "", f"{line.head}{label} ") for label in labels]

    def _read(self, text: str) -> _Line | None:
        for path in self._paths:
            root, *rest = (_any_of(_spellings(node)) for node in path)
            if found := re.match(rf"/\s*(?:{root}\s*)?{' +'.join(rest)}(?!\S)", text, re.IGNORECASE):
                return _with_options(_Line(path, found[0], {}), text[found.end() :])
        return None

    def _commands_like(self, text: str, offered: Iterable[str]) -> list[Suggestion]:
        suggestions = []
        for root, *rest in (path for path in self._paths if _full_name(path) in offered):
            roots = [fold(spelling) for spelling in _spellings(root)]
            typed = min((fold(text).removeprefix(each) for each in roots), key=len)
            names = [fold("".join(name)) for name in zip(*map(_spellings, rest), strict=False)]
            if any(typed in name for name in names) or any(fold(text) in each for each in roots):
                name = "/" + " ".join(self._shown(node) for node in (root, *rest))
                first = [f"{self._shown(o)}:" for o in rest[-1].get("options", ()) if o.get("required")][:1]
                suggestions.append(
                    Suggestion(name, self._shown(rest[-1], "description"), f"{name} {''.join(first)}")
                )
        return suggestions

    async def _values_like(self, person: MemberActor, channel: ChannelHandle, line: _Line) -> list[str]:
        *earlier, (name, typed) = line.typed.items()
        option = line.options[name]
        if not option.get("autocomplete"):
            offered = [names[0] for names, _ in self._choices(option) if fold(typed) in fold("".join(names))]
            return [] if typed in offered else offered
        if (name, typed) in self._suggested:
            return []
        filled = {each: self._suggested.get((each, text), text) for each, text in earlier}
        choices = await self._world.autocomplete(person, channel, line.name, name, typed, filled)
        self._suggested |= {(name, _plain(choice["name"]).strip()): choice["value"] for choice in choices}
        return [choice["name"] for choice in choices]

    def _value(self, option: Json, typed: str, files: Mapping[str, bytes]) -> object:
        if _takes_file(option):
            for name, data in files.items():
                if _plain(name).strip() == typed:
                    return name, data
            raise Refusal("demo-option-file", option=self._shown(option))
        if (option["name"], typed) in self._suggested:
            return self._suggested[option["name"], typed]
        if not (choices := self._choices(option)):
            return self._number(option, typed) if option["type"] == OptionType.integer.value else typed
        for names, value in choices:
            if typed.casefold() in (_plain(name).casefold() for name in names):
                return value
        allowed = words_in(self._world.language)("list-separator").join(names[0] for names, _ in choices)
        raise Refusal("demo-option-invalid", option=self._shown(option), allowed=allowed)

    def _number(self, option: Json, typed: str) -> int:
        least, most = option.get("min_value", 0), option.get("max_value", 2**53 - 1)
        if (number := number_in(typed)) is None or not least <= number <= most:
            raise Refusal("demo-option-invalid", option=self._shown(option), allowed=f"{least}–{most}")
        return number

    def _choices(self, option: Json) -> list[tuple[list[str], object]]:
        """List each allowed value with its names, of which the first is shown. Free text has no such list."""
        words, kind = words_in(self._world.language), OptionType(option["type"])
        match kind:
            case _ if option.get("choices"):
                return [
                    ([self._shown(choice), str(choice["value"]), *_spellings(choice)], choice["value"])
                    for choice in option["choices"]
                ]
            case OptionType.boolean:
                return [
                    ([words("demo-true"), "true", "yes"], True),
                    ([words("demo-false"), "false", "no"], False),
                ]
            case OptionType.integer if "min_value" in option and "max_value" in option:
                numbers = range(option["min_value"], option["max_value"] + 1)
                return [([str(n)], n) for n in numbers] if len(numbers) <= _MOST_NUMBERS_LISTED else []
        return [
            ([label, label[1:], str(handle.name)], handle)
            for label, handle in entities(self._world, kind, option)
        ]

    def _shown(self, node: Json, key: str = "name") -> str:
        return str((node.get(f"{key}_localizations") or {}).get(self._world.language, node[key]))


def _with_options(line: _Line, text: str) -> _Line:
    """Options are `name:value`. A value before any name goes to the first option that is not named."""
    names = {spelling: name for name, option in line.options.items() for spelling in _spellings(option)}
    if not names:
        return line
    unnamed, *named = re.split(rf"\s({_any_of(names)}):", text, flags=re.IGNORECASE)
    pairs = [(names[name.casefold()], value) for name, value in zip(named[::2], named[1::2], strict=True)]
    if unnamed.strip() and (free := [name for name in line.options if name not in dict(pairs)]):
        pairs.insert(0, (free[0], unnamed))
    head = line.head + (text.removesuffix(pairs[-1][1].lstrip()) if pairs else text)
    return line._replace(head=head, typed={name: value.strip() for name, value in pairs})


def _full_name(path: list[Json]) -> str:
    return " ".join(node["name"] for node in path)


def _takes_file(option: Json) -> bool:
    return bool(option["type"] == OptionType.attachment.value)


def _spellings(node: Json) -> list[str]:
    return [name.casefold() for name in (node["name"], *(node.get("name_localizations") or {}).values())]


def _any_of(spellings: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, spellings))})"


def _plain(text: str) -> str:
    """A Chinese keyboard types the slash, the colon and the space full-width."""
    return unicodedata.normalize("NFKC", text).lstrip()
