"""The end of a game. Nothing is secret any more, so these screens take the whole table."""

import engine
from bot.screens import parts
from bot.screens.controls import Tap
from bot.screens.screen import GOLD, Button, Embed, Screen, Style
from bot.tables.model import Mode, Table
from bot.text import Words, symbols
from bot.text.markup import paragraphs
from engine import Result
from engine.rules.scoring import Score, solo_rank

_MEDALS = ("🥇", "🥈", "🥉", "4.", "5.")


def result_screen(words: Words, table: Table) -> Screen:
    scene, result = table.seen_from(None), engine.result(table.game)
    assert result is not None
    names = parts.safe_names(words, table)
    standings = [
        f"{medal} **{names[seat]}** {symbols.POINTS}{result.scores[seat].total}\n"
        f"-# {_itemised(words, result.scores[seat])}"
        for medal, seat in zip(_MEDALS, result.ranking, strict=False)
    ]
    verdict = _verdict(words, table, result)
    embed = Embed(
        title=words("result-title"),
        text=paragraphs(
            words(f"ending-{result.ending}"),
            verdict,
            words("result-tie-break", name=names[result.winner]) if result.tie_break else "",
        ),
        fields=[
            (words("board-before"), parts.recent_turns(words, scene)),
            (words("result-scores"), "\n".join(standings)),
        ],
        footer=words("result-footer", rounds=scene.view.round),
        colour=GOLD,
    )
    buttons = [*_rematch(words, table), Button(words("button-look"), parts.control(table, Tap.LOOK))]
    return Screen(embed=embed, rows=[buttons], picture=parts.board_picture(words, scene))


def closed_screen(words: Words, table: Table) -> Screen:
    return Screen(words("closed-lobby") if table.play is None else words(f"closed-{table.status}"))


def _verdict(words: Words, table: Table, result: Result) -> str:
    name = parts.safe_names(words, table)[result.winner]
    if len(table.seats) > 1:
        return words("result-winner", name=name)
    rank = words(f"rank-{solo_rank(table.game)}")
    return words(
        "result-solo", name=name, rank=rank, kings=result.scores[0].kings_exorcised, turns=result.turns
    )


def _itemised(words: Words, score: Score) -> str:
    text = words("result-items", ghosts=score.ghosts, kings=score.kings, cards=score.cards)
    return words("result-with-bonus", items=text, bonus=score.bonus) if score.bonus else text


def _rematch(words: Words, table: Table) -> list[Button]:
    if table.mode is not Mode.CHANNEL or table.channel_id is None:
        return []
    return [Button(words("button-rematch"), parts.control(table, Tap.REMATCH), Style.SUCCESS)]
