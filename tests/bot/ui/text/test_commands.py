"""The command tree that is synced keeps Discord's limits, which simcord does not check, in every language."""

import re

import pytest

from bot.ui.text import Language
from tests.bot.ui.text.catalogues import (
    CHINESE,
    HAN,
    ROOT_COMMANDS,
    descendants,
    is_command,
    messages,
    synced_command,
)


@pytest.fixture(params=ROOT_COMMANDS)
async def fadao(world, request):
    return await synced_command(world, request.param)


def localised(node, field, language):
    return (node.get(f"{field}_localizations") or {}).get(language, node[field])


def versions(node, field):
    return [localised(node, field, language) for language in Language]


def every_node(fadao):
    return [fadao, *(node for _, node in descendants(fadao))]


def every_choice(fadao):
    return [choice for node in every_node(fadao) for choice in node.get("choices", ())]


async def test_the_tree_keeps_discords_limits(fadao):
    characters = 0
    for node in every_node(fadao):
        children = node.get("options", ())
        assert len(children) <= 25
        assert len(node.get("choices", ())) <= 25
        for name in versions(node, "name"):
            assert re.fullmatch(r"[-\w]{1,32}", name)
            assert name == name.lower()
        for description in versions(node, "description"):
            assert 1 < len(description) <= 100, description
        # A localised name may not be a sibling's default name either.
        for language in Language:
            names = [name for c in children for name in {c["name"], localised(c, "name", language)}]
            assert len(set(names)) == len(names), names
        characters += sum(max(map(len, versions(node, field))) for field in ("name", "description"))
    for choice in every_choice(fadao):
        assert all(1 <= len(name) <= 100 for name in versions(choice, "name"))
        characters += max(map(len, versions(choice, "name"))) + len(str(choice["value"]))
    assert characters <= 8000


async def test_all_but_the_name_fadao_is_in_both_chinese_scripts(fadao):
    assert versions(fadao, "name") == [fadao["name"]] * len(Language)
    fields = [(fadao, "description")]
    fields += [(node, field) for _, node in descendants(fadao) for field in ("name", "description")]
    fields += [(choice, "name") for choice in every_choice(fadao)]
    for node, field in fields:
        localisations = node[f"{field}_localizations"]
        assert set(localisations) == set(CHINESE), node[field]
        assert node[field] == "English" or all(map(HAN.search, localisations.values())), node[field]


async def test_a_subcommand_has_each_language_s_own_name(world):
    buy = next(node for node in (await synced_command(world))["options"] if node["name"] == "buy")
    assert versions(buy, "name") == ["buy", "换取", "換取"]


async def test_messages_mention_only_commands_that_their_reader_can_type(fadao):
    unknown = []
    for language in Language:
        for name, message in messages(language).items():
            for typed, english in re.findall(rf"`/{fadao['name']} ([^`]+)`(?:（([a-z -]+)）)?", message.text):
                path = english_path(fadao, typed, language)
                if path is None or english not in ("", path):
                    unknown.append((language.value, name, typed))
    assert unknown == []


def english_path(fadao, typed, language):
    """The English names work in every client. Options, such as "ai:1", are passed over."""
    node, path = fadao, []
    for word in (word for word in typed.split() if ":" not in word):
        commands = filter(is_command, node.get("options", ()))
        node = next((c for c in commands if word in (c["name"], localised(c, "name", language))), None)
        if node is None:
            return None
        path.append(node["name"])
    return " ".join(path)
