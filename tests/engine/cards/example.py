"""This module holds the example of docs/card-sets.md, and the test set, which the file tests vary."""

import json
from pathlib import Path

from engine.cards import parse_upload
from engine.cards.schema import SECTIONS
from tests.engine.positions import CARDS

PAGE = (Path(__file__).parents[3] / "docs" / "card-sets.md").read_text(encoding="utf-8")
EXAMPLE = PAGE.split("```toml\n")[1].split("```")[0]


def edited(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


def where(**changes):
    """Return the test set, changed by a file that extends it."""
    sections = {entry.id: name for name in SECTIONS for entry in getattr(CARDS.file, name)}
    text = 'name = "Idea"\nextend = "base"\n'
    for key, fields in changes.items():
        card = key.replace("_", "-")
        text += f'[[{sections[card]}]]\nid = "{card}"\n'
        text += "".join(f"{field} = {json.dumps(value)}\n" for field, value in fields.items())
    return parse_upload(text.encode(), {"base": CARDS})
