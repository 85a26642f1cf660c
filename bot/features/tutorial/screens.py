"""The tutorial shows the private panel, with the lesson directly above its buttons."""

from bot.features.tutorial.lessons import LESSONS
from bot.table.model import Scene
from bot.ui.screens import happenings
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.panel import at_the_table, choices, offers_in
from bot.ui.screens.picker import question_prompt
from bot.ui.screens.screen import JADE, Embed, Screen
from bot.ui.text import Words
from bot.ui.text.markup import lines, paragraphs


def lesson_screen(words: Words, scene: Scene, number: int, tries: int) -> Screen:
    on_offer = offers_in(scene.view)
    *explanation, task = words(f"lesson-{LESSONS[number].name}").splitlines()
    title = words("tutorial-title", number=number + 1, count=len(LESSONS))
    if happenings.has_moved(scene):
        # After its first move, a lesson's explanation no longer fits the table.
        before, explanation = "", [words("tutorial-go-on")]
    elif tries:
        before = words("tutorial-again")
    elif number:
        before = words(f"learned-{LESSONS[number - 1].name}")
    else:
        before = words("tutorial-welcome")
    lesson = lines(f"__**{title}**__", *explanation, question_prompt(words, scene.view), task)
    return at_the_table(words, scene, paragraphs(before, lesson), choices(words, scene, on_offer), on_offer)


def graduation_screen(words: Words) -> Screen:
    text = paragraphs(words(f"learned-{LESSONS[-1].name}"), words("tutorial-complete"))
    buttons = go_to(words, Tap.PLAY, Tap.CAMPAIGN, Tap.DAILY, Tap.GUIDE, Tap.HOME)
    return Screen(embed=Embed(words("tutorial-complete-title"), text, colour=JADE), rows=[buttons])
