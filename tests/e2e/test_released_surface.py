"""What was released must keep working. Entries may be added here, never changed or removed."""

import json

import pytest

from bot.ui.screens.controls import Control, Selection, Tap
from engine import Verb
from tests.support import payloads, recorded

TAPS = """
join leave add-ai edit-ai option start rematch stop dismiss hand target payments pay answer draft
end undo hint skip replace take vote look guide rules setting replay-at replay export review
leaderboard daily-table share ask-to-erase erase
home play tutorial daily games records settings opponents join-listed order card-set not-yet arrange
invite accept-invitation decline-invitation withdraw-invitation in-thread call-players resign stop-vote
pause pause-vote resume away queue queue-join queue-here queue-ai queue-leave nights night night-join
night-here night-leave night-plan night-draft night-save night-change night-ask-off night-off night-skip
siege play-siege difficulty card symbols combinations privacy last-replay season-ranks season
season-length ask-to-end-season end-season daily-anew campaign chapter chapter-begin admin admin-set
leagues league league-rules league-games my-league-game join-league leave-league new-league manage-league
league-terms open-sign-up move-league start-league extend-round close-round add-round end-league entrants
remove-entrant correct export-league sets show-set play-set ask-to-remove-set remove-set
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


async def test_every_button_on_a_running_game_of_e7c524e_is_understood(world):
    people, channels = await recorded.revive(world, 2)
    table = await world.table(channels["playing"])
    active = next(person for person in people.values() if person.id == table.active_seat.player)
    posted = json.loads(recorded.files_of(2)[1].read_text(encoding="utf-8"))["messages"]
    items = [item for message in posted for row in message["components"] for item in row["components"]]
    offered = {
        item["custom_id"]: item for item in items if f":{table.id:x}:{table.step}:" in item["custom_id"]
    }
    assert len(offered) >= 6

    for custom_id, item in offered.items():
        await world.core.tables.change(table.id, lambda _: table)
        values = [option["value"] for option in item.get("options", ())][: item.get("min_values")] or None
        said = payloads.said(await active.tap_old(active.dms[-1], custom_id, values))
        assert "⚠️" not in said or item.get("disabled") or ":hint:" in custom_id, (custom_id, said)
