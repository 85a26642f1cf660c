"""These screens list a round's results, and let an organiser correct one."""

from collections.abc import Sequence

from bot.features.league.model import FORFEIT, Decided, League, LeagueMatch, MatchResult
from bot.features.league.screens import parts
from bot.features.league.screens.parts import control
from bot.features.league.standings import WIN, points_for
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.paging import page_buttons, page_within
from bot.ui.screens.screen import GOLD, Button, Embed, Menu, Option, Screen, Style, in_rows
from bot.ui.text import Words
from bot.ui.text.markup import lines, paragraphs, plain

_NAMES_PER_PAGE = 12
_REPLAYS_PER_ROW = 3
LEVEL, FORFEITED = "level", "forfeited"
"""Those whom a correction has not placed are either level or have forfeited."""


def games_screen(
    words: Words, league: League, number: int, page: int | None, own: int | None, *, organiser: bool
) -> Screen:
    """If `page` is None, show the page that has the reader's match."""
    shown, per_page = league.rounds[number - 1], _per_page(league)
    own_match = None if own is None else shown.match_of(own)
    page, pages = page_within(page or page_with(league, own_match or 0), len(shown.matches), per_page)
    listed = list(enumerate(shown.matches))[(page - 1) * per_page : page * per_page]
    names = parts.names(words, league)
    text = lines(
        *(f"{'👉 ' * (at == own_match)}`{at + 1}` {_line(words, names, match)}" for at, match in listed)
    )
    options = [
        Option(
            words("league-table", number=at + 1), str(at), " · ".join(names[each] for each in match.players)
        )
        for at, match in listed
    ]
    replays = [
        Button(
            words("button-league-replay", number=at + 1),
            Control(Tap.REPLAY_AT, league.table_id(at, number), argument="1"),
        )
        for at, match in listed
        if _has_replay(match)
    ]
    others = [
        Button(words("league-round", number=other), control(league, Tap.LEAGUE_GAMES, other))
        for other in (number - 1, number + 1)
        if 1 <= other <= len(league.rounds)
    ]
    heading = f"{parts.title(league)} · {words('league-round', number=number)}"
    footer = words("league-page", page=page, pages=pages) if pages > 1 else ""
    rows = [
        Menu(words("league-correct-prompt"), control(league, Tap.CORRECT, number), options)
        if organiser
        else [],
        *in_rows(replays, _REPLAYS_PER_ROW),
        page_buttons(words, page, pages, lambda to: control(league, Tap.LEAGUE_GAMES, number, to)),
        [*others, parts.league_button(words, league)],
    ]
    return Screen(embed=Embed(heading, text, footer=footer, colour=GOLD), rows=rows)


def page_with(league: League, match: int) -> int:
    return match // _per_page(league) + 1


def correction_screen(words: Words, league: League, number: int, at: int, order: Sequence[int]) -> Screen:
    """`order` holds the match's seats that the organiser has placed so far, the winner first."""
    match, names = league.rounds[number - 1].matches[at], parts.names(words, league)
    heading = f"{words('league-round', number=number)} · {words('league-table', number=at + 1)}"
    back = Button(words("button-back"), control(league, Tap.LEAGUE_GAMES, number))
    if match.result is None:
        stop = Button(words("button-stop"), control(league, Tap.STOP_LEAGUE_GAME, number, at))
        text = paragraphs(_line(words, names, match), words("league-still-playing"))
        return Screen(
            embed=Embed(heading, text, colour=GOLD), rows=[[stop] if league.is_open else [], [back]]
        )

    def step(label: str, seats: Sequence[int], rest: str = "", style: Style = Style.PLAIN) -> Button:
        chosen = "".join(map(str, seats))
        return Button(label, control(league, Tap.CORRECT, number, at, match.corrections, chosen, rest), style)

    left = [seat for seat in range(len(match.players)) if seat not in order]
    placed = lines(*(f"`{place}` {plain(names[match.players[seat]])}" for place, seat in enumerate(order, 1)))
    text = paragraphs(_line(words, names, match), placed, words("league-correct-ask", place=len(order) + 1))
    rest = [step(words("button-rest-level"), order, LEVEL)] if len(left) > 1 else []
    rest.append(step(words("button-rest-forfeit"), order, FORFEITED))
    choices = [step(names[match.players[seat]], [*order, seat], style=Style.PRIMARY) for seat in left]
    return Screen(embed=Embed(heading, text, colour=GOLD), rows=[choices, rest, [back]])


def corrected_places(seats: int, order: Sequence[int], rest: str) -> tuple[int, ...] | None:
    """Return the places that the organiser's taps give, or None while more taps are needed."""
    if not rest and len(order) < max(1, seats - 1):
        return None
    others = FORFEIT if rest == FORFEITED else len(order) + 1
    return tuple(order.index(seat) + 1 if seat in order else others for seat in range(seats))


def _per_page(league: League) -> int:
    return _NAMES_PER_PAGE // league.terms.size


def _has_replay(match: LeagueMatch) -> bool:
    if (result := match.result) is None:
        return False
    return (
        result.how in (Decided.PLAYED, Decided.DEADLINE) if result.has_replay is None else result.has_replay
    )


def outcome_of(words: Words, result: MatchResult, seat: int) -> str:
    """Say in a word how the match went for one of its players."""
    points, place = points_for(result.places)[seat], result.places[seat]
    if points in (0, WIN):
        return words("league-won" if points else "league-lost")
    return words("league-drew") if result.places.count(place) > 1 else words("league-placed", place=place)


def placings(words: Words, names: Sequence[str], places: Sequence[int]) -> str:
    """Say who won a match. `names` are in the order of the places, and are ready to be shown."""
    ranked = sorted(zip(points_for(places), places, names, strict=True), key=lambda each: -each[0])
    shown = [f"{name} 🏳️" if place == FORFEIT else name for _, place, name in ranked]
    if len(ranked) == 2 and ranked[0][0] == WIN:
        return words("league-beat", winner=shown[0], loser=shown[1])
    if len(ranked) == 2 and ranked[0][0]:
        return words("league-draw", one=shown[0], other=shown[1])
    return " · ".join(f"{name} **+{points}**" for name, (points, _, _) in zip(shown, ranked, strict=True))


def _line(words: Words, names: Sequence[str], match: LeagueMatch) -> str:
    shown = [plain(names[player]) for player in match.players]
    if (result := match.result) is None:
        return f"{' · '.join(shown)} ({words('league-playing')})"
    if any(result.scores) and result.how is not Decided.NO_SHOW:
        scored = zip(shown, result.places, result.scores, strict=True)
        shown = [name if place == FORFEIT else f"{name} ⭐{score}" for name, place, score in scored]
    told = placings(words, shown, result.places)
    return told if result.how is Decided.PLAYED else f"{told} ({words(f'league-decided-{result.how}')})"
