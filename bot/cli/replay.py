"""`fadao replay` runs a game's record through the rules."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import failing_on
from engine import EventKind
from engine.cards import shipped_as
from engine.cards.reading.problems import printable
from engine.mechanics.goals import progress
from engine.records import PlayedTurn, Record, RecordError, Script, played_turns, read_record, verify
from engine.state import Ending

_ENDINGS = {
    Ending.KINGS: "the fourth king fell",
    Ending.DECK: "the public deck ran out",
    Ending.STALL: "play stalled",
    Ending.GOAL: "the goal was reached",
    Ending.TURNS: "the turn limit was reached",
    Ending.LAMPS: "the last lamp went out",
    Ending.FORFEIT: "the game was forfeited",
}
_VERBS = {EventKind.BOUGHT: "bought", EventKind.EXORCISED: "exorcised", EventKind.HERO_USED: "called"}


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as /fadao replay exports it.")],
    turns: Annotated[bool, typer.Option("--turns", help="Also tell every turn.")] = False,
) -> None:
    """Play a game's record again, and check every move and the result."""
    with failing_on(RecordError, f"{file} is refused: ", status=1):
        record = read_record(file)
        script = verify(record)
    names, result = _names(record), record.result
    lines = [_told(turn, names) for turn in played_turns(script)] if turns else []
    shipped = f" (the {name} set of this release)" if (name := shipped_as(script.cards)) else ""
    lines += [
        f"All {len(record.moves)} moves are legal. After {result.turns} turns {_ENDINGS[result.ending]}.",
        f"Cards: {printable(script.cards.name)}{shipped}",
        *_goal(script),
    ]
    if script.deal().switches.together:
        lines.append(f"{'Won' if result.ending is Ending.KINGS else 'Lost'} together: {', '.join(names)}")
    else:
        places = enumerate(result.ranking, 1)
        lines += [f"{at}. {names[seat - 1]}: {result.scores[seat - 1]}" for at, seat in places]
    typer.echo("\n".join(lines))


def _goal(script: Script) -> list[str]:
    if (challenge := script.cards.challenge) is None:
        return []
    goal, final = challenge.goal, [script.deal(), *(step.after for step in script.steps())][-1]
    aim = f"{goal.aim} {printable(goal.of)}".strip()
    return [f"Goal ({aim}): {progress(final, goal)} of {goal.count}, with a limit of {challenge.turns} turns"]


def _names(record: Record) -> list[str]:
    return [
        printable(seat.name or f"Seat {number}") + (f" ({printable(seat.ai)} AI)" if seat.ai else "")
        for number, seat in enumerate(record.seats, 1)
    ]


def _told(turn: PlayedTurn, names: list[str]) -> str:
    game = turn.start
    actions = [
        f"{_VERBS[event.kind]} {printable(game.cards[event.card].names.english)}"
        for event in turn.events
        if event.kind in _VERBS and event.card is not None
    ]
    return f"Turn {game.turn}, {names[game.active]}: {', '.join(actions) or 'passed'}"
