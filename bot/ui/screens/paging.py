"""Long lists, such as rankings, are shown a page at a time."""

from collections.abc import Callable

from bot.ui.screens.controls import Control
from bot.ui.screens.screen import Button
from bot.ui.text import Words
from bot.ui.text.markup import plain
from bot.ui.text.names import visible


def page_within(page: int, count: int, per_page: int) -> tuple[int, int]:
    """Return the nearest page that exists, and the number of pages."""
    pages = max(1, -(-count // per_page))
    return min(max(1, page), pages), pages


def page_buttons(words: Words, page: int, pages: int, control: Callable[[int], Control]) -> list[Button]:
    turns = ((words("button-earlier"), page - 1), (words("button-later"), page + 1))
    return [Button(label, control(to)) for label, to in turns if 1 <= to <= pages]


def rank_mark(rank: int) -> str:
    # Discord would take "4." for an item of a list, and renumber it.
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(rank, f"`{rank}`")


def listed_name(words: Words, name: str, *, own: bool) -> str:
    shown = plain(visible(name)) or words("name-unknown")
    return f"**{shown}**" if own else shown
