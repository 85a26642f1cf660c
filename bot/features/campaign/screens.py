"""These screens show the campaign's list of chapters, a chapter's story and its result."""

from bot.features.campaign.progress import OpenTry, Progress, following
from bot.table.model import Table
from bot.ui.screens.challenge import challenge_result_screen
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import GOLD, JADE, Button, Embed, Menu, Option, Screen, Style, note
from bot.ui.text import Words, goals
from bot.ui.text.markup import lines, paragraphs
from engine.challenges.campaign import Chapter, chapters
from engine.mechanics.goals import is_won


def campaign_screen(words: Words, progress: Progress, running: OpenTry | None) -> Screen:
    every, upcoming = list(chapters().values()), progress.upcoming()
    unlocked = [chapter for chapter in every if progress.is_open(chapter)]
    listed = [f"{_marks(progress, chapter)} {chapter_title(words, chapter)}" for chapter in unlocked]
    locked = words("campaign-locked", count=len(every) - len(unlocked)) if unlocked != every else ""
    won = [star for chapter in every for star in progress.stars(chapter)]
    welcome = "" if progress.earned else words("campaign-welcome")
    embed = Embed(
        words("campaign-title"),
        paragraphs(welcome, lines(*listed, locked), "" if upcoming else words("campaign-complete")),
        footer=words("campaign-stars", earned=sum(won), count=len(won)),
        colour=GOLD,
    )
    onward = [chapter_button(chapter_title(words, upcoming), upcoming, Style.SUCCESS)] if upcoming else []
    options = [Option(chapter_title(words, each), each.id, _marks(progress, each)) for each in unlocked]
    menu = [Menu(words("campaign-choose"), Control(Tap.CHAPTER), options)] if progress.earned else []
    first = [_resume(words, running)] if running else onward
    return Screen(embed=embed, rows=[*menu, [*first, *go_to(words, Tap.HOME)]])


def chapter_screen(words: Words, chapter: Chapter, progress: Progress, running: OpenTry | None) -> Screen:
    challenge = chapter.challenge
    asked = [goals.goal_text(words, chapter.cards, goal) for goal in (challenge.goal, *challenge.stars)]
    asked[0] = words("chapter-goal", goal=asked[0], turns=challenge.turns)
    listed = [f"{goals.star(won)} {text}" for won, text in zip(progress.stars(chapter), asked, strict=True)]
    moved = running is not None and running.table.play is not None and bool(running.table.play.actions)
    begin = Button(
        words("button-chapter-anew" if moved else "button-chapter-begin"),
        Control(Tap.CHAPTER_BEGIN, running.table.id if running else 0, argument=chapter.id),
        Style.DANGER if moved else Style.SUCCESS,
    )
    elsewhere = ""
    if running is not None and moved and running.chapter.id != chapter.id:
        elsewhere = words("chapter-gives-up", title=chapter_title(words, running.chapter))
    return Screen(
        embed=Embed(chapter_title(words, chapter), words(f"story-{chapter.id}"), colour=JADE),
        note=note(words(f"advice-{chapter.id}"), *listed, elsewhere, colour=GOLD),
        rows=[
            [*([_resume(words, running)] if running and moved else ()), begin, *go_to(words, Tap.CAMPAIGN)]
        ],
    )


def chapter_result_screen(words: Words, table: Table, chapter: Chapter) -> Screen:
    won = is_won(table.game)
    again = Control(Tap.CHAPTER_BEGIN, argument=chapter.id)
    buttons = [Button(words("button-chapter-again"), again, Style.PLAIN if won else Style.SUCCESS)]
    if won and (upcoming := following(chapter)):
        buttons.insert(0, chapter_button(words("button-chapter-next"), upcoming, Style.SUCCESS))
    told = words(f"epilogue-{chapter.id}") if won else words(f"advice-{chapter.id}")
    return challenge_result_screen(words, table, told, [*buttons, *go_to(words, Tap.CAMPAIGN, Tap.HOME)])


def chapter_title(words: Words, chapter: Chapter) -> str:
    return words("chapter-title", number=chapter.number, title=words(f"title-{chapter.id}"))


def _marks(progress: Progress, chapter: Chapter) -> str:
    return "".join(map(goals.star, progress.stars(chapter)))


def chapter_button(label: str, chapter: Chapter, style: Style = Style.PLAIN) -> Button:
    return Button(label, Control(Tap.CHAPTER, argument=chapter.id), style)


def _resume(words: Words, running: OpenTry) -> Button:
    label = words("button-chapter-resume", number=running.chapter.number)
    return Button(label, Control(Tap.HAND, running.table.id), Style.PRIMARY)
