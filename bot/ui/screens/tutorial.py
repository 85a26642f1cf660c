"""The tutorial: the private panel, with the lesson above it and the table in it."""

from dataclasses import replace

from bot.modes.lessons import LESSONS
from bot.tables.model import Scene
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.screen import JADE, Button, Embed, Screen
from bot.ui.text import Words
from bot.ui.text import cards as card_text
from bot.ui.text.markup import paragraphs


def lesson_screen(words: Words, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    lesson, panel = LESSONS[table.lesson], panel_screen(words, scene, tips=False)
    assert panel.embed is not None
    if table.tries:
        before = words("tutorial-again")
    else:
        before = (
            words(f"learned-{LESSONS[table.lesson - 1].name}") if table.lesson else words("tutorial-welcome")
        )
    beside_the_point = (
        words("panel-since"),
        "" if lesson.ghosts else words("board-stacks"),
        "" if view.question else words("board-market"),
    )
    embed = Embed(
        title=words("tutorial-title", number=table.lesson + 1, count=len(LESSONS)),
        text=paragraphs(
            before,
            words(f"lesson-{lesson.name}"),
            card_text.boons_text(words, view.boons),
        ),
        fields=[(name, value) for name, value in panel.embed.fields if name not in beside_the_point],
        colour=JADE,
    )
    return replace(panel, embed=embed)


def graduation_screen(words: Words) -> Screen:
    text = paragraphs(words(f"learned-{LESSONS[-1].name}"), words("tutorial-complete"))
    buttons = [
        Button(words("button-guide"), Control(Tap.GUIDE)),
        Button(words("button-rules"), Control(Tap.RULES)),
    ]
    return Screen(embed=Embed(words("tutorial-complete-title"), text, colour=JADE), rows=[buttons])
