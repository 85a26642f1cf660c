"""What was released must keep working. Entries may be added here, never changed or removed."""

import pytest

from bot.ui.screens.controls import Control, Selection, Tap
from engine import Verb

TAPS = """
join leave add-ai edit-ai option start rematch stop dismiss hand target payments pay answer draft
end undo hint skip replace take vote look guide rules setting replay-at replay export review
leaderboard daily-table share ask-to-erase erase
"""

COMMANDS = {
    "start": ["ai", "level", "pace", "language", "cards"],
    "buy": ["card", "pay"],
    "exorcise": ["card", "pay"],
    "hero": ["card", "pay"],
    "choose": ["cards"],
    "end-turn": ["confirm"],
    "view": ["what"],
    "seat replace": ["player"],
    "seat take": ["seat"],
    "rules": ["topic"],
    "card": ["card"],
    "replay": ["game"],
    "stats": ["player"],
    "daily": ["standings"],
    **{name: [] for name in ("join", "leave", "board", "hand", "undo", "hint", "seat skip", "stop")},
    **{name: [] for name in ("games", "tutorial", "settings", "leaderboard")},
}


async def test_every_released_button_has_a_handler(world):
    handlers = world.bot.get_cog("TapsCog").handlers

    assert set(TAPS.split()) <= set(handlers) == set(Tap)


async def test_every_released_command_has_its_options(world):
    tree = {command.qualified_name: command for command in world.bot.tree.walk_commands()}

    for name, options in COMMANDS.items():
        assert set(options) <= {parameter.name for parameter in tree[f"fadao {name}"].parameters}


def test_a_released_custom_id_means_what_it_meant():
    control = Control.parse("fadao:pay:1f4:12:x2.t.0")

    assert control == Control(Tap.PAY, 500, 12, "x2.t.0")
    assert Selection.parse(control.argument) == Selection(Verb.EXORCISE, 2, frozenset({0, 2, 3, 4}))


@pytest.mark.parametrize("hand_size", [0, 5, 320])
def test_a_selection_from_the_largest_hand_fits_a_custom_id(hand_size):
    selection = Selection(Verb.BUY, 4, frozenset(range(hand_size)), page=12)

    custom_id = Control(Tap.DRAFT, 2**48 - 1, 9999, f"{selection}.p").custom_id

    assert len(custom_id) <= 100
    assert Selection.parse(Control.parse(custom_id).argument) == selection
