"""These screens show the way into a siege with a server's best wins, and a siege's result."""

from collections.abc import Sequence

from bot.features.guide.feature import Topic
from bot.table.model import Table
from bot.table.outcome import result_of
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.poster import with_poster
from bot.ui.screens.result import looking_back
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style, note
from bot.ui.text import Words
from bot.ui.text.markup import clip, lines, plain
from bot.ui.text.siege import lamps_text
from engine.state import Ending
from engine.variants.siege import DIFFICULTIES, USUAL_DIFFICULTY, kings_to_act

_TEAM_LETTERS = 60


def siege_screen(words: Words, best_wins: Sequence[tuple[int, Table]] | None) -> Screen:
    """Each win comes with its difficulty. There are no best wins outside a server."""
    listed = (
        ""
        if best_wins is None
        else lines(*(_win(words, *each) for each in best_wins)) or words("siege-no-wins")
    )
    embed = Embed(
        words("go-siege"),
        words("siege-about"),
        [(words("siege-best-wins"), listed)],
        colour=GOLD,
    )
    difficulties = [
        Button(
            str(each),
            Control(Tap.PLAY_SIEGE, argument=str(each)),
            Style.SUCCESS if each == USUAL_DIFFICULTY else Style.PRIMARY,
        )
        for each in DIFFICULTIES
    ]
    rows = [difficulties, [rules_button(words), *go_to(words, Tap.HOME)]]
    return Screen(embed=embed, rows=rows, note=note(words("siege-choose"), colour=GOLD))


def rules_button(words: Words) -> Button:
    return Button(words("button-siege-rules"), Control(Tap.RULES, argument=Topic.SIEGE), emoji="📜")


def result_screen(words: Words, table: Table, difficulty: int) -> Screen:
    """Everyone has the same result, so there are no places or medals."""
    scene, result = table.seen_from(None), result_of(table)
    text = lines(
        words("siege-given-up") if result.ending is Ending.FORFEIT else words(f"ending-{result.ending}"),
        f"**{words('list-separator').join(parts.safe_names(words, table))}**",
        " · ".join(
            [
                words("siege-difficulty", difficulty=difficulty),
                words("siege-turns", turns=result.turns),
                lamps_text(words, scene.view) if result.winners else _still_standing(words, table),
            ]
        ),
    )
    rows = [
        [*_rematches(words, table, difficulty, won=bool(result.winners)), *go_to(words, Tap.HOME)],
        [*looking_back(words, table), *go_to(words, Tap.SIEGE)],
    ]
    embed = Embed(words("siege-won" if result.winners else "siege-lost"), text)
    return with_poster(words, table, Screen(embed=embed, rows=rows))


def label(words: Words, table: Table) -> str:
    """Name a finished siege in a list of games."""
    verdict = words("siege-won" if result_of(table).winners else "siege-lost")
    return f"{verdict} · {words('list-separator').join(parts.seat_names(words, table))}"


def _still_standing(words: Words, table: Table) -> str:
    game = table.game
    kings = len(kings_to_act(game, 0))
    return words("siege-standing", kings=kings, ghosts=sum(map(len, game.stacks)) - kings)


def _rematches(words: Words, table: Table, difficulty: int, *, won: bool) -> list[Button]:
    again = Button(words("button-rematch"), parts.control(table, Tap.REMATCH), Style.SUCCESS)
    other = difficulty + (1 if won else -1)
    text = words("button-siege-harder" if won else "button-siege-easier")
    step = Button(text, parts.control(table, Tap.REMATCH, other), Style.PRIMARY)
    return [again, step] if other in DIFFICULTIES else [again]


def _win(words: Words, difficulty: int, table: Table) -> str:
    team = clip(words("list-separator").join(parts.seat_names(words, table)), _TEAM_LETTERS)
    lamps = lamps_text(words, table.seen_from(None).view)
    return f"`{difficulty}` {lamps} · {plain(team)}"
