"""The example of docs/card-sets.md, which the file tests vary."""

from pathlib import Path

PAGE = (Path(__file__).parents[3] / "docs" / "card-sets.md").read_text(encoding="utf-8")
EXAMPLE = PAGE.split("```toml\n")[1].split("```")[0]


def edited(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)
