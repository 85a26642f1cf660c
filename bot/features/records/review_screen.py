"""A review has an overview, a page for each turning point, and a page on the decks and plans."""

from dataclasses import replace

from bot.features.records import comparison_text
from bot.features.records.comparison_text import Side, Sides
from bot.features.records.review import Review, TurningPoint
from bot.table.model import Scene, Table
from bot.ui.screens import parts, plans, progress
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.full_text import table_in_words
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.payment import action_text
from bot.ui.screens.screen import CINNABAR, GOLD, JADE, Button, Embed, Screen, Style, note
from bot.ui.screens.standing import standing_line
from bot.ui.text import Words
from bot.ui.text import cards as card_text
from bot.ui.text.markup import fitted, lines, paragraphs, plain, subtext

PROGRESS_STEPS = 5
_OVERVIEW, _DECKS = "overview", "decks"


def progress_screen(words: Words, steps_done: int) -> Screen:
    bar = "▰▰" * steps_done + "▱▱" * (PROGRESS_STEPS - steps_done)
    return Screen(words("review-progress", bar=bar, percent=100 * steps_done // PROGRESS_STEPS))


def review_screen(words: Words, table: Table, review: Review, page: str) -> Screen:
    """`page` is a button's argument. One that names no page leads to the overview."""
    for place, point in enumerate(review.turning_points):
        if page == str(point.decision.number):
            return _turning_point(words, table, review, place)
    return (_decks if page == _DECKS else _overview)(words, table, review)


def _overview(words: Words, table: Table, review: Review) -> Screen:
    sides, points = _sides(words, table, review), review.turning_points
    account = paragraphs(
        comparison_text.margin_text(words, sides),
        comparison_text.sources_text(words, sides),
        comparison_text.cause_text(words, table.cards, sides, review.comparison.halfway_round),
    )
    if points:
        count, gain = len(review.gains), round(sum(review.gains))
        found = lines(
            words("review-turning-points"),
            *(_in_brief(words, point) for point in points),
            words("review-found", count=count, decisions=review.decisions, points=gain),
        )
    else:
        found = words("review-nothing", decisions=review.decisions)
    rounds = [_to_point(words, table, point, Style.PRIMARY) for point in points]
    return Screen(
        embed=Embed(words("review-title"), account, colour=GOLD),
        note=Embed(text=found, footer=words("review-footer"), colour=JADE),
        rows=[rounds, [_to_decks(words, table), *go_to(words, Tap.PLAY, Tap.HOME)]],
    )


def _in_brief(words: Words, point: TurningPoint) -> str:
    view, finding = point.decision.view, point.finding
    better = plain(action_text(words, view, finding.better.action, paid=False))
    return words("review-in-brief", round=view.round, points=round(finding.gain), move=better)


def _turning_point(words: Words, table: Table, review: Review, place: int) -> Screen:
    (number, view, _), finding, only_sooner = review.turning_points[place]
    scene = Scene(table.but(play=None, log=()).with_history(skipped_turn=0), view, can_undo=False)
    title = words("review-point-title", round=view.round, number=place + 1, count=len(review.turning_points))
    before, advice = fitted(
        lines(
            standing_line(words, scene),
            words("review-hand", hand=card_text.in_words(words, view.cards, view.hand)),
            card_text.boons_text(words, view),
            words("review-played", move=plans.first_move_text(words, view, finding.played)),
            subtext(plans.sequel_text(words, view, finding.played, at_best=True)),
        ),
        lines(
            words(
                "review-better",
                first=int(only_sooner),
                move=plans.first_move_text(words, view, finding.better),
            ),
            subtext(plans.sequel_text(words, view, finding.better)),
            words("review-why", points=round(finding.gain)),
            plans.reasons_text(words, view, finding.reasons),
        ),
        left_out="…",
    )
    later = review.turning_points[place + 1 : place + 2]
    onward = [_to_point(words, table, point, Style.PLAIN, " ▶") for point in later] or [
        _to_decks(words, table)
    ]
    again = Button(
        words("button-try-again"), Control(Tap.TRY_AGAIN, table.id, argument=str(number)), Style.SUCCESS
    )
    replay = Button(words("button-replay"), Control(Tap.REPLAY_AT, table.id, argument=str(view.turn)))
    picture = parts.board_picture(words, scene)
    told = note(advice, colour=JADE)
    return Screen(
        embed=Embed(title, colour=CINNABAR),
        picture=replace(picture, subject="review", key=("review", number, picture.key), may_lag=False),
        blocks=[Embed(text=before, colour=GOLD)],
        note=told,
        rows=[[again, *onward], [_to_overview(words, table), replay, *go_to(words, Tap.HOME)]],
        full_text=lambda: Screen(embed=replace(table_in_words(words, scene), title=title), note=told),
    )


def _decks(words: Words, table: Table, review: Review) -> Screen:
    assert table.outcome is not None
    assert table.outcome.summary is not None
    sides, summary = _sides(words, table, review), table.outcome.summary
    figures = paragraphs(
        comparison_text.stages_text(words, sides, summary),
        comparison_text.decks_text(words, sides, review.comparison.halfway_round),
    )
    cards = [(side.name, comparison_text.highlights_text(words, table.cards, side.account)) for side in sides]
    return Screen(
        embed=Embed(words("button-review-decks"), colour=GOLD),
        picture=progress.chart_picture(words, table, summary),
        note=Embed(text=figures, fields=cards, colour=JADE),
        rows=[[_to_overview(words, table), *go_to(words, Tap.PLAY, Tap.HOME)]],
    )


def _sides(words: Words, table: Table, review: Review) -> Sides:
    names, accounts = parts.safe_names(words, table), review.comparison.accounts
    sides = [Side(seat, names[seat], account) for seat, account in enumerate(accounts)]
    own = sides.pop(review.seat)
    return [own, *sorted(sides, key=lambda side: -side.account.total)[:1]]


def _to_point(words: Words, table: Table, point: TurningPoint, style: Style, suffix: str = "") -> Button:
    label = words("board-title", round=point.decision.view.round) + suffix
    return Button(label, Control(Tap.REVIEW, table.id, argument=str(point.decision.number)), style)


def _to_decks(words: Words, table: Table) -> Button:
    return Button(words("button-review-decks"), Control(Tap.REVIEW, table.id, argument=_DECKS))


def _to_overview(words: Words, table: Table) -> Button:
    return Button(words("look-overview"), Control(Tap.REVIEW, table.id, argument=_OVERVIEW))
