"""A drawing goes by its function's name, so that adding one needs no list."""

import inspect
from types import ModuleType

from bot.ui.picture.art.icons import Drawing


def drawings_in(*modules: ModuleType) -> dict[str, Drawing]:
    """Return the public functions that the modules define, by their names with hyphens for underscores."""
    return {
        name.replace("_", "-"): drawing
        for module in modules
        for name, drawing in inspect.getmembers(module, inspect.isfunction)
        if drawing.__module__ == module.__name__ and not name.startswith("_")
    }
