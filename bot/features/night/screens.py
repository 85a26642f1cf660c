"""These screens show game nights in public posts, in a list, and one by one in private."""

from collections.abc import Iterator, Sequence

from bot.club.start_times import CHECK_IN_SECONDS
from bot.features.night.model import Guest, Night, NightEnding, NightReport, Plan, PostReason
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.post import Lifetime, Post
from bot.ui.screens.screen import CINNABAR, GOLD, Button, Embed, Screen, Style
from bot.ui.text import Language, Words, words_in
from bot.ui.text.markup import clip, lines, plain, timestamp
from bot.ui.text.names import visible

_NAMES_LISTED = 12
_LONGEST_NAME = 16


def night_posts(night: Night, language: Language) -> list[Post]:
    """One post stands for the evening ahead. A new one takes its place when people must hear of it again."""
    words = words_in(language)
    # Who is left out is not known until the last table is open.
    notices = _notices(words, night.report) if night.report and not night.seatings else ()
    posts = [Post(name, night.channel_id, screen, Lifetime.NOTICE) for name, screen in notices]
    if night.coming:
        posts.append(Post(night.post_name, night.channel_id, _call(words, night), Lifetime.PASSING))
    return posts


def nights_screen(words: Words, nights: Sequence[Night], *, manages: bool) -> Screen:
    listed = [
        words(
            "nights-line",
            number=number,
            time=timestamp(night.plan.start, "F"),
            weekly=int(night.plan.weekly),
            count=len(night.guests),
        )
        for number, night in enumerate(nights, 1)
    ]
    buttons = [
        _button(words("button-night", number=number), Tap.NIGHT, night, Style.PRIMARY)
        for number, night in enumerate(nights, 1)
    ]
    plan = [Button(words("button-night-plan"), Control(Tap.NIGHT_PLAN), Style.SUCCESS)] if manages else []
    embed = Embed(
        words("go-nights"), lines(*listed) or words("nights-none", manages=int(manages)), colour=GOLD
    )
    return Screen(
        embed=embed, rows=[buttons, [*plan, *go_to(words, Tap.ADMIN if manages else Tap.QUEUE, Tap.HOME)]]
    )


def night_screen(words: Words, night: Night, user: int, *, manages: bool) -> Screen:
    guest = night.guest(user)
    signing, leaving = _buttons(words, night)
    wanted = guest is None or (night.called is not None and not guest.here)
    managing = [
        _button(words("button-night-change"), Tap.NIGHT_CHANGE, night),
        _button(words("button-night-off"), Tap.NIGHT_ASK_OFF, night),
    ]
    rows = [
        [*([signing] if wanted else []), *([leaving] if guest else [])],
        managing if manages else [],
        go_to(words, Tap.NIGHTS, Tap.HOME),
    ]
    return Screen(embed=_embed(words, night), rows=rows)


def call_off_confirmation(words: Words, night: Night) -> Screen:
    buttons = [_button(words("button-night-off"), Tap.NIGHT_OFF, night, Style.DANGER)]
    if night.plan.weekly:
        buttons = [
            _button(words("button-night-skip"), Tap.NIGHT_SKIP, night, Style.DANGER),
            _button(words("button-night-end"), Tap.NIGHT_OFF, night, Style.DANGER),
        ]
    text = words("night-off-about", weekly=int(night.plan.weekly), time=timestamp(night.plan.start, "F"))
    keep = _button(words("button-night-keep"), Tap.NIGHT, night)
    return Screen(embed=Embed(words("night-title"), text, colour=CINNABAR), rows=[buttons, [keep]])


def terms(words: Words, plan: Plan, start: float) -> str:
    return lines(
        f"**{timestamp(start, 'F')}**",
        timestamp(start, "R"),
        words("night-terms", weekly=int(plan.weekly), size=plan.size),
    )


def _call(words: Words, night: Night) -> Screen:
    screen = Screen(embed=_embed(words, night), rows=[_buttons(words, night)])
    moved = words("night-moved") if night.news is PostReason.MOVED else ""
    if night.called is not None or moved:
        text = moved if night.called is None else words("night-check-in")
        screen = Screen(text, screen.embed, screen.rows)
        screen = screen.mentioning([guest.user for guest in night.guests if not guest.here])
    return screen.calling(night.role if night.role_claimed_for == night.post_name else None)


def _embed(words: Words, night: Night) -> Embed:
    here = [guest for guest in night.guests if guest.here]
    expected = [guest for guest in night.guests if not guest.here]
    opens = timestamp(night.plan.start - CHECK_IN_SECONDS, "t")
    how = words("night-how-to-check-in") if night.called else words("night-how", time=opens)
    return Embed(
        title=words("night-title"),
        text=lines(terms(words, night.plan, night.begins), how),
        fields=[
            (words("night-here", count=len(here)), _names(words, here)),
            (words("night-signed-up", count=len(expected)), _names(words, expected)),
        ],
        colour=GOLD,
    )


def _names(words: Words, guests: Sequence[Guest]) -> str:
    names = [plain(clip(visible(guest.name), _LONGEST_NAME)) or "?" for guest in guests[:_NAMES_LISTED]]
    more = words("night-more", count=len(guests) - len(names)) if len(guests) > len(names) else ""
    return lines(words("list-separator").join(names), more)


def _buttons(words: Words, night: Night) -> list[Button]:
    if night.called is None:
        signing = _button(words("button-night-join"), Tap.NIGHT_JOIN, night, Style.SUCCESS)
    else:
        signing = _button(words("button-here"), Tap.NIGHT_HERE, night, Style.SUCCESS)
    return [signing, _button(words("button-night-leave"), Tap.NIGHT_LEAVE, night)]


def _button(label: str, tap: Tap, night: Night, style: Style = Style.PLAIN) -> Button:
    return Button(label, Control(tap, argument=f"{night.id:x}.{night.edition}"), style)


def _notices(words: Words, report: NightReport) -> Iterator[tuple[str, Screen]]:
    """Each cause has a message of its own, since the mentions of a full night fill one."""
    if report.told or report.ending is not NightEnding.TOO_FEW:
        yield f"report:{report.edition}", _report(words, report)
    if report.busy:
        screen = Screen(words("night-busy"), rows=[go_to(words, Tap.GAMES, Tap.QUEUE)])
        yield f"busy:{report.edition}", screen.mentioning(report.busy)
    if report.absent:
        screen = Screen(words("night-absent"), rows=[go_to(words, Tap.QUEUE)])
        yield f"absent:{report.edition}", screen.mentioning(report.absent)


def _report(words: Words, report: NightReport) -> Screen:
    text = words(f"night-ending-{report.ending}", time=timestamp(report.start, "f"), tables=report.tables)
    if report.ending is not NightEnding.BEGUN:
        return Screen(text, rows=[go_to(words, Tap.QUEUE, Tap.PLAY)]).mentioning(report.told)
    mentions = " ".join(f"<@{user}>" for user in report.told)
    left_out = mentions and words("night-left-out", mentions=mentions)
    return Screen(lines(text, left_out), rows=[go_to(words, Tap.GAMES, Tap.QUEUE)], ping=report.told)
