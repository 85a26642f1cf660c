"""Read the Fluent files as written, without the fallback to English that hides a gap."""

import re
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast, visitor

from bot.ui.text import Language

ROOT = Path(__file__).parents[4]
CHINESE = (Language.SIMPLIFIED, Language.TRADITIONAL)
TRANSLATED = [language for language in Language if language is not Language.ENGLISH]
ROOT_COMMANDS = ("fadao", "fadao-admin")
HAN = re.compile(r"[\u4e00-\u9fff]")


@cache
def entries(language):
    locales = ROOT / "bot/ui/text/locales"
    files = [locales / "languages.ftl", *sorted((locales / language).glob("*.ftl"))]
    parser = FluentParser(with_spans=False)
    return [entry for file in files for entry in parser.parse(file.read_text(encoding="utf-8")).body]


@cache
def messages(language):
    return {entry.id.name: Message(entry) for entry in entries(language) if isinstance(entry, ast.Message)}


class Message(visitor.Visitor):
    def __init__(self, entry):
        self.variables = set()
        self.printed = set()
        """This holds the variables that show, as against those that only select a variant."""
        self.text = ""
        """All variants run together here, with "{}" for each variable."""
        self.visit(entry.value)

    def visit_TextElement(self, node):  # noqa: N802
        self.text += node.value

    def visit_StringLiteral(self, node):  # noqa: N802
        self.text += node.value

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)
        self.printed.add(node.id.name)
        self.text += "{}"

    def visit_SelectExpression(self, node):  # noqa: N802
        self.variables.add(node.selector.id.name)
        self.visit(node.variants)


async def synced_command(world, name="fadao"):
    """Return a root command as Discord holds it."""
    roots = await world.bot.http.get_global_commands(world.bot.application_id)
    return next(root for root in roots if root["name"] == name)


def descendants(node, path=()):
    """Return each subcommand, group and option under a command, after the English names that lead to it."""
    for child in node.get("options", ()):
        yield (*path, child["name"]), child
        yield from descendants(child, (*path, child["name"]))


def is_command(node):
    return node["type"] in (1, 2)
