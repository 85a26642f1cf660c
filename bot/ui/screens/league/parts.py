"""Pieces that a league's screens share."""

from bot.club.league.entry import swiss_length
from bot.club.league.model import Format, League, Stage
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import Button, Style
from bot.ui.text import Words
from bot.ui.text.markup import clip, lines, plain
from bot.ui.text.names import distinct, visible
from bot.ui.text.sets import set_name

_LONGEST_NAME = 20


def control(league: League, tap: Tap, *arguments: object) -> Control:
    return Control(tap, league.id, argument=".".join(map(str, arguments)))


def league_button(words: Words, league: League, style: Style = Style.PLAIN) -> Button:
    if league.stage in (Stage.DRAFT, Stage.SIGN_UP):
        return Button(words("button-league"), control(league, Tap.LEAGUE), style)
    return standings_button(words, league.id, style)


def standings_button(words: Words, league_id: int, style: Style = Style.PLAIN) -> Button:
    return Button(words("button-league-standings"), Control(Tap.LEAGUE, league_id), style)


def names(words: Words, league: League) -> list[str]:
    """As typed, for labels and pictures."""
    return distinct(
        [
            clip(visible(entrant.name), _LONGEST_NAME) or words("picture-seat", number=number)
            for number, entrant in enumerate(league.entrants, 1)
        ]
    )


def title(league: League) -> str:
    return f"🏅 {plain(league.name)}"


def stage_line(words: Words, league: League) -> str:
    if league.stage is Stage.RUNNING and league.rounds and league.is_open:
        return words("league-round-of", number=len(league.rounds), length=league.length)
    return words(f"league-stage-{league.stage if league.is_open else Stage.OVER}")


def round_length(words: Words, hours: int) -> str:
    return words("league-hours", hours=hours) if hours < 24 else words("league-days", days=hours // 24)


def terms_lines(words: Words, league: League) -> str:
    terms, length = league.terms, league.length or league.terms.rounds
    about = [words(f"league-format-{terms.format}"), words("league-size", size=terms.size)]
    if terms.format is Format.SWISS and (length or len(league.entrants) > 1):
        about.append(words("league-rounds", rounds=length or swiss_length(terms, len(league.entrants))))
    cards = words("league-cards", name=plain(set_name(words, league.cards_name))) if league.cards_name else ""
    return lines(" · ".join(about), round_length(words, terms.hours), cards)


def progress_line(words: Words, league: League) -> str:
    """Of a league that has begun."""
    if not league.is_open:
        return words(f"league-ending-{league.ending}" if league.ending else "refuse-league-over")
    if not league.undecided:
        return words("league-pairing")
    deadline = f"<t:{int(league.rounds[-1].closes_at)}:f>"
    return words("league-games-left", games=len(league.undecided), deadline=deadline)
