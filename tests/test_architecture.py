"""These rules of the layout are ones that import-linter cannot hold."""

import ast
from collections import Counter
from pathlib import Path

from bot.app import FEATURES
from cogs import COGS

ROOT = Path(__file__).parents[1]


def nodes(*packages):
    for file in (file for package in packages for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            yield file.relative_to(ROOT), node


def test_every_feature_is_listed_and_has_one_cog():
    packages = sorted(file.parent.name for file in ROOT.glob("bot/features/*/__init__.py"))
    assert sorted(feature.__module__ for feature in FEATURES) == [
        f"bot.features.{p}.feature" for p in packages
    ]
    cogs = Counter(cog.__module__ for cog in COGS)
    assert {package: cogs[f"cogs.{package}"] for package in packages} == dict.fromkeys(packages, 1)


def test_no_cog_reaches_for_a_store():
    reached = [
        f"{file}:{node.lineno}"
        for file, node in nodes("cogs")
        if isinstance(node, ast.Attribute) and node.attr in ("store", "database")
    ]
    assert not reached


def test_a_cog_uses_another_feature_only_through_its_entry_point():
    reached = [
        f"{file}: {node.module}"
        for file, node in nodes("cogs")
        if isinstance(node, ast.ImportFrom) and node.module.startswith("bot.features.")
        if node.module.split(".")[2] != file.stem and not node.module.endswith(".feature")
    ]
    assert not reached


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in nodes("bot", "cogs", "engine") if isinstance(node, ast.ClassDef))
    assert not [name for name, count in names.items() if count > 1]
