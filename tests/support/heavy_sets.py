"""This legal card set makes the rules, the advice and the AI work as hard as the format allows."""

import json

_GROWING = ["power +1 per with jade max 3", "copy"]


def _toml(name, **sections):
    lines = [f'name = "{name}"']
    for section, cards in sections.items():
        for number, card in enumerate(cards):
            fields = {"name": f"{section.title()} {number}", **card}
            lines += [f"[[{section}]]", *(f"{key} = {json.dumps(value)}" for key, value in fields.items())]
    return "\n".join(lines)


def _kings(**fields):
    return [{"stack": stack, "ward": 30, "points": 9, "accepts": ["any"], **fields} for stack in (1, 2, 3, 4)]


def _spendable(count, **fields):
    return [{"power": 3 + number % 5, "school": "jade", **fields} for number in range(count)]


def long_game():
    """Every card comes back when it is spent and no king can fall, so a game has thousands of moves."""
    return _toml(
        "Long game",
        starter=_spendable(
            20, traits=_GROWING, on_turn=["draw 1"], effects=["recall 5", "redraw 5", "recall 5"]
        ),
        market=_spendable(150, price=16, copies=2, points=9, on_turn=["draw 1"], effects=["recall 2"]),
        king=_kings(traits=["barred if with jade"]),
        hero=[{"price": 10, "effects": ["draw 5"]}] * 3,
    )
