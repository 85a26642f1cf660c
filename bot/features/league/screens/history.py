"""These screens confirm an organiser's act, ask for agreement to it, announce it and list it."""

from collections.abc import Collection

from bot.features.league import rounds
from bot.features.league.attendance import TIME_TO_SHOW_UP
from bot.features.league.history import Absence, AbsenceCause, Act, ActKind, ActRecord, Proposal
from bot.features.league.model import League, Stage
from bot.features.league.screens import parts
from bot.features.league.screens.parts import control
from bot.features.league.screens.results import placings
from bot.table.model import HOUR, MINUTE, Pace
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.paging import page_buttons, page_within
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import lines, paragraphs, plain, subtext, timestamp

_ENTRIES_PER_PAGE = 5
_HARMLESS = (ActKind.TERMS, ActKind.SCHEDULE, ActKind.MOVE, ActKind.START, ActKind.EXTEND, ActKind.ADD_ROUND)


def act_confirmation(
    words: Words, league: League, act: Act, needed: Collection[int], confirmed: Control
) -> Screen:
    """`needed` are the players who must agree, because the organiser plays too."""
    if needed:
        sequel = words("league-needs-agreement", names=_players(words, league, needed))
        confirm = Button(words("button-league-propose"), confirmed, Style.PRIMARY)
    else:
        sequel = words("league-will-be-announced")
        style = Style.SUCCESS if act.kind in _HARMLESS else Style.DANGER
        confirm = Button(words(f"button-league-do-{act.kind}"), confirmed, style)
    question = paragraphs(_question(words, league, act), sequel)
    return parts.confirmation(words, league, question, confirm, control(league, Tap.MANAGE_LEAGUE))


def proposal_screen(words: Words, league: League, proposal: Proposal, awaited: Collection[int]) -> Screen:
    text = paragraphs(
        words("league-proposal", by=parts.name_of(words, proposal.by)),
        _question(words, league, proposal.act),
        words("league-proposal-awaits", names=_players(words, league, awaited)),
    )
    row = [
        Button(
            words("button-league-agree"), control(league, Tap.LEAGUE_VOTE, proposal.number, 1), Style.PRIMARY
        ),
        Button(words("button-league-decline"), control(league, Tap.LEAGUE_VOTE, proposal.number, 0)),
        parts.league_button(words, league),
    ]
    return Screen(embed=Embed(parts.title(league), text, colour=GOLD), rows=[row])


def notice(words: Words, league: League, entry: ActRecord | Absence) -> Screen:
    """The text is the message's content, so that a phone's notification shows it."""
    row = [parts.league_button(words, league), parts.history_button(words, league)]
    advice = ""
    if isinstance(entry, Absence):
        advice = words(f"league-advice-{entry.cause}", minutes=TIME_TO_SHOW_UP[Pace.LIVE] // MINUTE)
        row = [parts.here_button(words, league), *row] if entry.cause is AbsenceCause.NO_SHOW else row
    return Screen(lines(f"**{parts.title(league)}**", _entry_text(words, league, entry), advice), rows=[row])


def history_screen(words: Words, league: League, page: int, awaited: Collection[int] | None) -> Screen:
    """The latest entry comes first. A proposal that waits for the `awaited` players is shown below."""
    page, pages = page_within(page, len(league.history), _ENTRIES_PER_PAGE)
    listed = league.history[::-1][(page - 1) * _ENTRIES_PER_PAGE : page * _ENTRIES_PER_PAGE]
    text = paragraphs(*(lines(subtext(timestamp(e.at, "f")), _entry_text(words, league, e)) for e in listed))
    embed = Embed(
        f"{parts.title(league)} · {words('button-league-history')}",
        text or words("league-history-empty"),
        footer=words("league-page", page=page, pages=pages) if pages > 1 else "",
        colour=GOLD,
    )
    paging = page_buttons(words, page, pages, lambda to: control(league, Tap.LEAGUE_HISTORY, to))
    if league.proposal is not None and awaited:
        request = proposal_screen(words, league, league.proposal, awaited)
        return Screen(embed=embed, note=request.embed, rows=[paging, *request.rows])
    return Screen(embed=embed, rows=[paging, [parts.league_button(words, league), *go_to(words, Tap.HOME)]])


def _entry_text(words: Words, league: League, entry: ActRecord | Absence) -> str:
    if isinstance(entry, Absence):
        return words(
            f"league-absence-{entry.cause}", names=parts.some_names(words, entry.people), round=entry.round
        )
    by, act = parts.name_of(words, entry.by), entry.act
    if entry.declined_by is not None:
        asked = words(f"league-ask-{act.kind}", **_values(words, league, act))
        declined = words("league-declined", by=by, other=parts.name_of(words, entry.declined_by))
        return lines(declined, asked, _details(words, league, act))
    backing = ""
    if entry.approved_by is not None:
        backing = words("league-approved", other=parts.name_of(words, entry.approved_by))
    elif entry.agreed:
        backing = words("league-agreed", names=_players(words, league, entry.agreed))
    done = words(f"league-done-{act.kind}", by=by, **_values(words, league, act))
    return lines(done, _details(words, league, act), backing)


def _question(words: Words, league: League, act: Act) -> str:
    values = _values(words, league, act)
    effect = words(f"league-effect-{act.kind}", begun=int(league.stage is not Stage.SIGN_UP), **values)
    return lines(f"**{words(f'league-ask-{act.kind}', **values)}**", _details(words, league, act), effect)


def _values(words: Words, league: League, act: Act) -> dict[str, str | int]:
    time = act.time + rounds.extension(league) * HOUR if act.kind is ActKind.EXTEND else act.time
    return {
        "round": act.round,
        "table": act.match + 1,
        "time": timestamp(time, "f"),
        "name": parts.name_of(words, act.subject) if act.subject else "",
        "channel": f"<#{act.venue[0]}>" if act.venue else "",
        "live": int(league.is_live),
    }


def _details(words: Words, league: League, act: Act) -> str:
    if act.terms is not None:
        return parts.terms_lines(words, league.but(terms=act.terms, length=0, entrants=()))
    if act.kind not in (ActKind.CORRECT, ActKind.STOP_GAME):
        return ""
    names = parts.names(words, league)
    seated = [plain(names[player]) for player in rounds.match_at(league, act.round, act.match).players]
    if act.kind is ActKind.STOP_GAME:
        return " · ".join(seated)
    old, new = (placings(words, seated, places) for places in (act.old_places, act.places))
    return lines(words("league-result-before", result=old), words("league-result-after", result=new))


def _players(words: Words, league: League, players: Collection[int]) -> str:
    return parts.some_names(words, [league.entrants[player] for player in sorted(players)])
