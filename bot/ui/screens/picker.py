"""Choosing several cards: for the open question, or for a payment."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.model import Scene, Table
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.layout import flowing
from bot.ui.screens.parts import control
from bot.ui.screens.screen import OPTIONS_PER_MENU, Button, Menu, Option, Row, Style
from bot.ui.text import Words, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import lines
from engine import CardSet, Verb, View
from engine.state import Question, QuestionKind

_ABOUT_THE_MARKET = (QuestionKind.SWAP, QuestionKind.TRIM, QuestionKind.REPLENISH, QuestionKind.GAIN)
_PUBLIC = (*_ABOUT_THE_MARKET, QuestionKind.PASS)
_MOST_GIFT_BUTTONS = 9
_GIFT_ROWS = 3


def is_private(question: Question | None) -> bool:
    """Whether there is a question that only the panel can ask; the board asks those about open cards."""
    return question is not None and question.kind not in _PUBLIC


def card_option(words: Words, cards: CardSet, card: int, place: int, note: str = "") -> Option:
    parts = (note, card_text.rules_text(words, cards, card))
    detail = " · ".join(part for part in parts if part)
    label = f"{words.name(cards[card])} {card_text.numbers(cards[card])}"
    return Option(label, str(place), detail, symbols.KINDS[cards[card].kind])


def question_prompt(words: Words, view: View) -> str:
    """Empty if nothing is asked."""
    if (question := view.question) is None:
        return ""
    source = "" if question.source is None else card_text.bold(words, view.cards[question.source])
    return lines(
        words(f"question-{question.kind}", count=question.most, source=source, seats=view.seat_count),
        proposal_text(words, view),
    )


def proposal_text(words: Words, view: View) -> str:
    options = view.question.options if view.question else ()
    proposed = [options[place] for place in proposal(view)]
    return words("proposal", cards=card_text.among(words, view.cards, proposed, options)) if proposed else ""


def proposal(view: View) -> list[int]:
    """For a swap or a trim, the cheapest of the options. It rests on public facts, and is no hint."""
    question = view.question
    if question is None or question.kind not in (QuestionKind.SWAP, QuestionKind.TRIM):
        return []
    by_price = sorted(enumerate(question.options), key=lambda option: (view.cards[option[1]].cost, option[1]))
    return [place for place, _ in by_price[: question.most]]


def option_note(words: Words, view: View, place: int) -> str:
    """Where the card lies, if the question offers two piles."""
    assert view.question is not None
    if view.question.kind is not QuestionKind.BANISH:
        return ""
    return words("picker-in-hand" if place < view.question.from_hand else "picker-in-discard")


def question_rows(words: Words, scene: Scene, draft: Selection | None = None) -> list[Row]:
    view, question = scene.view, scene.view.question
    assert question is not None
    if question.kind is QuestionKind.PASS and len(set(question.options)) <= _MOST_GIFT_BUTTONS:
        return _gift_rows(words, scene, question)
    options = [
        card_option(words, view.cards, card, place, option_note(words, view, place))
        for place, card in enumerate(question.options)
    ]
    prompt = words(f"picker-{question.kind}", count=question.most)
    draft = draft or Selection(Verb.CHOOSE)
    menu = Menu(
        prompt, control(scene.table, Tap.ANSWER, draft), options, max(1, question.least), question.most
    )
    rows = picker_rows(words, scene.table, menu, draft)
    if proposed := proposal(view):
        accept = control(scene.table, Tap.ANSWER, f"{Selection(Verb.CHOOSE).with_chosen(proposed)}.proposal")
        rows.insert(0, [Button(words("button-proposal", count=question.most), accept, Style.PRIMARY)])
    if question.least == 0:
        rows.append([_decline_button(words, scene.table)])
    return rows


def _gift_rows(words: Words, scene: Scene, question: Question) -> list[Row]:
    """Most turns end with this question, so it takes one tap."""
    cards, table = scene.view.cards, scene.table
    buttons = [
        Button(
            f"{words.name(cards[card])} {cards.power[card]}",
            control(table, Tap.ANSWER, Selection(Verb.CHOOSE).with_chosen([question.options.index(card)])),
            Style.PRIMARY,
            symbols.KINDS[cards[card].kind],
        )
        for card in dict.fromkeys(question.options)
    ]
    return flowing([*buttons, _decline_button(words, table)], _GIFT_ROWS)


def _decline_button(words: Words, table: Table) -> Button:
    return Button(words("button-decline"), control(table, Tap.ANSWER, f"{Selection(Verb.CHOOSE)}.none"))


def picker_rows(words: Words, table: Table, menu: Menu, draft: Selection) -> list[Row]:
    """A menu that acts at once; or, with too many options for one, pages that build up a draft to confirm."""
    if len(menu.options) <= OPTIONS_PER_MENU:
        return [menu]
    shown = page_of(menu.options, draft.page)
    ticked = [replace(option, chosen=int(option.value) in draft.chosen) for option in shown]
    pages = -(-len(menu.options) // OPTIONS_PER_MENU)
    turn_page = control(table, Tap.DRAFT, f"{draft._replace(page=(draft.page + 1) % pages)}.p")
    return [
        Menu(menu.prompt, control(table, Tap.DRAFT, draft), ticked, 0, len(ticked)),
        [
            Button(words("button-next-page", page=draft.page + 1, pages=pages), turn_page),
            Button(
                words("button-confirm-picks", count=len(draft.chosen)),
                control(table, menu.control.tap, f"{draft}.c"),
                Style.SUCCESS,
                disabled=not menu.least <= len(draft.chosen) <= menu.most,
            ),
        ],
    ]


def page_of(options: Sequence[Option], page: int) -> Sequence[Option]:
    return options[page * OPTIONS_PER_MENU : (page + 1) * OPTIONS_PER_MENU]


def redrafted(draft: Selection, ticked: Sequence[str]) -> Selection:
    """The draft after its current page's menu was set to `ticked`."""
    elsewhere = {place for place in draft.chosen if place // OPTIONS_PER_MENU != draft.page}
    return draft.with_chosen(elsewhere | {int(value) for value in ticked})
