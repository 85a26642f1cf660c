"""The end of a game. Nothing is secret any more, so these screens take the whole table.

Only a daily deal still has something to give away, so its result names no card.
"""

from collections.abc import Sequence

from bot.modes import mode_of
from bot.tables import rating, stakes
from bot.tables.model import Table, Verdict
from bot.tables.outcome import result_of
from bot.ui.screens import happenings, parts, progress
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.rulings import forfeit_line
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, note
from bot.ui.text import Words, symbols
from bot.ui.text.markup import lines, paragraphs
from engine import Result
from engine.rules.scoring import Score, solo_rank
from engine.state import Ending

_MEDALS = ("🥇", "🥈", "🥉", "`4`", "`5`")
_FORFEITED = "🏳️"
IN_FULL = "result"
"""The subject of Look that tells the result in full."""


def result_screen(words: Words, table: Table, what_next: Sequence[Button]) -> Screen:
    result, outcome = result_of(table), table.outcome
    summary = outcome.summary if outcome else None
    verdict = note(_verdict(words, table, result), colour=GOLD)
    text = lines(
        _ending(words, table, result), _winner(words, table, result), *_standings(words, table, result)
    )
    details = Button(words("button-details"), parts.control(table, Tap.LOOK, IN_FULL))
    return Screen(
        embed=Embed(words("result-title"), text, colour=GOLD),
        rows=[[*(_looking_back(words, table) if summary else ()), details], what_next],
        picture=progress.chart_picture(words, table, summary) if summary else None,
        note=verdict,
        full_text=lambda: Screen(embed=_result_in_words(words, table), note=verdict),
    )


def full_result_screen(words: Words, table: Table) -> Screen:
    row = [parts.look_button(words, table), *go_to(words, Tap.PLAY, Tap.HOME)]
    return Screen(embed=_result_in_words(words, table), rows=[row])


def _result_in_words(words: Words, table: Table) -> Embed:
    scene, result = table.seen_from(None), result_of(table)
    summary = table.outcome.summary if table.outcome else None
    standings = [
        lines(standing, _itemised(words, result.scores[seat]))
        for standing, seat in zip(_standings(words, table, result), result.ranking, strict=True)
    ]
    return Embed(
        title=words("result-title"),
        text=paragraphs(
            _ending(words, table, result),
            _winner(words, table, result),
            progress.chart_in_words(words, table, summary) if summary else "",
        ),
        fields=[
            (
                words("board-before"),
                "" if mode_of(table).sealed_until(table) else happenings.recent_turns(words, scene),
            ),
            (words("result-scores"), lines(*standings)),
            (words("best-turns"), progress.best_turns(words, table, summary) if summary else ""),
        ],
        footer=words("result-footer", rounds=scene.view.round),
        colour=GOLD,
    )


def _ending(words: Words, table: Table, result: Result) -> str:
    """What ended the game, and who is last for having left it."""
    forfeited = result.ending is Ending.FORFEIT
    last = [at for at in stakes.losers(table) if forfeited or at in stakes.entrants(table)]
    told = [forfeit_line(words, table, at) for at in last]
    return lines("" if forfeited and told else words(f"ending-{result.ending}"), *told)


def _verdict(words: Words, table: Table, result: Result) -> str:
    if table.outcome is None:
        return ""
    verdict = words(f"verdict-{table.outcome.verdict}")
    if (
        table.outcome.verdict is not Verdict.RATED
        or (first := next(iter(rating.places(table)))) == result.winner
    ):
        return verdict
    return lines(verdict, words("result-rating-winner", name=parts.safe_names(words, table)[first]))


def _standings(words: Words, table: Table, result: Result) -> list[str]:
    """Someone who played alone has beaten nobody, and gets no medal."""
    names, medals = parts.safe_names(words, table), _MEDALS if len(table.seats) > 1 else ("",)
    gone = stakes.losers(table) if result.ending is Ending.FORFEIT or stakes.forfeits_count(table) else []
    marks = [_FORFEITED if seat in gone else medals[at] for at, seat in enumerate(result.ranking)]
    return [
        f"{mark} **{names[seat]}** {symbols.POINTS}{result.scores[seat].total}".strip()
        for mark, seat in zip(marks, result.ranking, strict=True)
    ]


def _winner(words: Words, table: Table, result: Result) -> str:
    name = parts.safe_names(words, table)[result.winner]
    if len(table.seats) > 1:
        forfeited = result.ending is not Ending.FORFEIT and result.winner in stakes.losers(table)
        return lines(
            words(
                "result-top-score" if forfeited and stakes.forfeits_count(table) else "result-winner",
                name=name,
            ),
            words("result-tie-break", name=name) if result.tie_break else "",
        )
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
