"""The end of a game. Nothing is secret any more, so these screens take the whole table.

Only a daily deal still has something to give away, so its result names no card.
"""

import engine
from bot.tables.model import Mode, Table, Verdict
from bot.ui.screens import parts, progress
from bot.ui.screens.controls import Tap
from bot.ui.screens.daily import standings_button
from bot.ui.screens.screen import GOLD, Button, Embed, Row, Screen, Style
from bot.ui.text import Words, symbols
from bot.ui.text.markup import paragraphs
from engine import Result
from engine.rules.scoring import Score, solo_rank

_MEDALS = ("🥇", "🥈", "🥉", "4.", "5.")
_COUNTS_OR_NOT = {
    Verdict.RATED: "verdict-rated",
    Verdict.FEW_PEOPLE: "verdict-few-people",
    Verdict.HINTS: "verdict-hints",
    Verdict.OTHER_CARDS: "verdict-other-cards",
    Verdict.RANKED: "verdict-ranked",
    Verdict.LATE: "verdict-late",
}


def result_screen(words: Words, table: Table) -> Screen:
    scene, result = table.seen_from(None), engine.result(table.game)
    assert result is not None
    names = parts.safe_names(words, table)
    standings = [
        f"{medal} **{names[seat]}** {symbols.POINTS}{result.scores[seat].total}\n"
        f"{_itemised(words, result.scores[seat])}"
        for medal, seat in zip(_MEDALS, result.ranking, strict=False)
    ]
    outcome, daily = table.outcome, table.mode is Mode.DAILY
    summary = outcome.summary if outcome else None
    embed = Embed(
        title=words("result-title"),
        text=paragraphs(
            words(f"ending-{result.ending}"),
            _winner(words, table, result),
            words("result-tie-break", name=names[result.winner]) if result.tie_break else "",
            progress.chart_in_words(words, table, summary) if summary else "",
            words(_COUNTS_OR_NOT[outcome.verdict]) if outcome else "",
        ),
        fields=[
            (words("board-before"), "" if daily else parts.recent_turns(words, scene)),
            (words("result-scores"), "\n".join(standings)),
            (words("best-turns"), progress.best_turns(words, table, summary) if summary else ""),
        ],
        footer=words("result-footer", rounds=scene.view.round),
        colour=GOLD,
    )
    rows: list[Row] = [
        [*_what_next(words, table), Button(words("button-look"), parts.control(table, Tap.LOOK))],
        _looking_back(words, table) if summary else [],
    ]
    picture = progress.chart_picture(words, table, summary) if summary else None
    return Screen(embed=embed, rows=rows, picture=picture)


def closed_screen(words: Words, table: Table) -> Screen:
    if table.day is not None:
        return Screen(words("daily-closed"), rows=[[standings_button(words, table.day)]])
    return Screen(words("closed-lobby") if table.play is None else words(f"closed-{table.status}"))


def _winner(words: Words, table: Table, result: Result) -> str:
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


def _looking_back(words: Words, table: Table) -> list[Button]:
    return [
        Button(words("button-replay"), parts.control(table, Tap.REPLAY_AT, 1)),
        Button(words("button-review"), parts.control(table, Tap.REVIEW)),
    ]


def _what_next(words: Words, table: Table) -> list[Button]:
    if table.day is not None:
        share = Button(words("button-share"), parts.control(table, Tap.SHARE), Style.SUCCESS)
        return [share, standings_button(words, table.day)]
    if table.mode is not Mode.CHANNEL or table.channel_id is None:
        return []
    return [Button(words("button-rematch"), parts.control(table, Tap.REMATCH), Style.SUCCESS)]
