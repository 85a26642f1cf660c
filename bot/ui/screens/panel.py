"""The private panel shows how the game stands, the moves that the hand can afford, the hand and the news.

A phone rests at the bottom of a message, so what matters most comes last, directly above the buttons.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.table.model import Scene
from bot.ui.screens import happenings, parts, waiting
from bot.ui.screens.controls import Selection, Tap
from bot.ui.screens.full_text import table_in_words
from bot.ui.screens.layout import embed_height, flowing, phone_lines, rows_height, snug
from bot.ui.screens.mode import screens_of
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.parts import control
from bot.ui.screens.payment import (
    hero_menu,
    move_button,
    move_name,
    pay_control,
    payments_button,
)
from bot.ui.screens.picker import options_text, question_prompt, question_rows
from bot.ui.screens.plans import hint_text
from bot.ui.screens.requests import is_asking, open_request
from bot.ui.screens.screen import CINNABAR, GOLD, JADE, Button, Embed, Row, Screen, Style, note
from bot.ui.screens.standing import standing_line
from bot.ui.screens.tips import tip
from bot.ui.text import Words, goals
from bot.ui.text import cards as card_text
from bot.ui.text.hand import hand_rules_text, hand_text, present_powers
from bot.ui.text.markup import fitted, lines, plain, subtext
from bot.ui.text.offers import offers_text
from bot.ui.text.siege import threat_text
from engine import Verb, View
from engine.actions import Target
from engine.advice import Offer, offers, preview
from engine.ai.explaining import ExplainedHint
from engine.rules.causes import Figure
from engine.rules.payments import usable
from engine.rules.targets import target_at

_MOVE_ROWS = 3
"""Discord allows five rows. The other two hold End turn and the answers to a request."""
_MOST_WITH_HEROES = 3
_IN_SIGHT = 690
"""A phone shows about 700 px of a message, and the heights are estimates."""


def panel_screen(words: Words, scene: Scene, *, tips: bool, draft: Selection | None = None) -> Screen:
    if not scene.my_turn or scene.table.is_paused:
        return _waiting_screen(words, scene)
    table, view = scene.table, scene.view
    on_offer = offers_in(view, scene.offers)
    prompt = lines(
        waiting.clock_line(words, scene) or (words("panel-reminder") if table.clock.nudges else ""),
        happenings.last_round(words, scene),
        tip(words, view, [offer.target for offer in on_offer]) if tips and not is_asking(table) else "",
        question_prompt(words, view) if on_offer or view.question else words("panel-nothing-affordable"),
    )
    rows = choices(words, scene, on_offer, parts.hint_buttons(words, table), draft)
    return at_the_table(words, scene, prompt, rows, on_offer)


def offers_in(view: View, found: list[Offer] | None = None) -> list[Offer]:
    """Return the moves on offer. There are none until an open question has its answer."""
    if view.question:
        return []
    return offers(view) if found is None else found


def at_the_table(
    words: Words, scene: Scene, prompt: str, rows: Sequence[Row], on_offer: Sequence[Offer] = ()
) -> Screen:
    """Put the table's picture above the words, and `prompt` directly above the buttons."""
    view = scene.view
    powers, boons = present_powers(view), happenings.boon_sources(scene)
    now = lines(
        happenings.skipped_effects(words, scene),
        card_text.boons_text(words, view),
        threat_text(words, view),
        goals.standing_text(words, view),
        prompt,
    )
    low = _lowest(words, scene, powers, now, _IN_SIGHT - rows_height(rows) - _notices_height(words, scene))
    earlier, moves, rules, hand, latest = fitted(
        low.earlier,
        lines(
            standing_line(words, scene),
            subtext(goals.twist_text(words, view.cards)),
            card_text.in_force_text(words, view, foes_only=True),
            offers_text(words, view, _spelt_out(on_offer), powers, boons) or options_text(words, view),
        ),
        low.rules,
        low.hand,
        low.latest,
        left_out=words("panel-rules-left-out"),
    )
    words_below = note(latest, colour=JADE)
    return Screen(
        words("panel-your-turn", where=parts.whereabouts(words, scene.table)),
        Embed(colour=CINNABAR),
        rows,
        parts.board_picture(words, scene),
        blocks=[
            Embed(text=earlier, colour=JADE),
            Embed(text=moves, colour=CINNABAR),
            Embed(text=rules),
            Embed(text=hand, colour=GOLD),
        ],
        note=words_below,
        full_text=lambda: Screen(embed=table_in_words(words, scene), note=words_below),
    )


def _notices_height(words: Words, scene: Scene) -> float:
    """Estimate the height of the request and the notice, which are added to every private screen later."""
    asked = open_request(words, scene.table)
    told = lines(screens_of(scene.table).notice(words), asked.text)
    return embed_height(told) + rows_height([asked.buttons])


class _Sections(NamedTuple):
    hand: str
    latest: str
    earlier: str
    rules: str = ""


def _lowest(words: Words, scene: Scene, powers: dict[int, Figure], now: str, room: float) -> _Sections:
    """Keep the hand and the latest news within `room`. What does not fit moves up, and nothing is left out.

    A long turn's first moves go first, and then the rules of the cards in hand.
    """
    view, news = scene.view, happenings.news(words, scene)
    sections = _Sections(hand_text(words, view, powers), lines(news.latest, now), news.earlier)
    if embed_height(sections.hand) + embed_height(sections.latest) <= room:
        return sections
    brief = lines(happenings.news(words, scene, most_moves=1).latest, now)
    folded = sections._replace(latest=brief, earlier=lines(*news))
    if embed_height(sections.hand) + embed_height(brief) <= room:
        return folded
    names = hand_text(words, view, powers, rules=False)
    fits = embed_height(names) + embed_height(sections.latest) <= room
    chosen = sections if fits or brief == sections.latest else folded
    return chosen._replace(hand=names, rules=hand_rules_text(words, view))


def _spelt_out(on_offer: Sequence[Offer]) -> list[Offer]:
    """Return the offers that get an entry and a button. On a full panel the heroes share a menu."""
    others = [offer for offer in on_offer if offer.target.verb is not Verb.HERO]
    return others if len(on_offer) > _MOST_WITH_HEROES and len(on_offer) - len(others) > 1 else list(on_offer)


def choices(
    words: Words,
    scene: Scene,
    on_offer: Sequence[Offer],
    extra: Sequence[Button] = (),
    draft: Selection | None = None,
) -> list[Row]:
    """Return a panel's rows. End turn always begins the last line, which its confirmation relies on."""
    view, table = scene.view, scene.table
    undo = [parts.undo_button(words, scene)] if scene.can_undo else []
    aside = [*undo, parts.look_button(words, table), *extra]
    if view.question is not None:
        return [*question_rows(words, scene, draft), aside]
    spelt_out = _spelt_out(on_offer)
    buttons = snug([move_button(words, scene, offer) for offer in spelt_out])
    heroes = [hero_menu(words, scene, rest)] if (rest := on_offer[len(spelt_out) :]) else []
    last = [parts.end_turn_button(words, scene), *aside]
    if open_to_choice := _with_other_payments(view, on_offer):
        first, *others = open_to_choice
        only = "" if others else f"{Selection(first.verb, first.place)}.only"
        pay = Button(words("panel-pay-another-way"), control(table, Tap.PAYMENTS, only))
        (last if len(phone_lines([*last, pay])) == 1 else buttons).append(pay)
    return [*flowing(buttons, _MOVE_ROWS - len(heroes)), *heroes, last]


def _with_other_payments(view: View, on_offer: Sequence[Offer]) -> list[Target]:
    return [each.target for each in on_offer if len(usable(view.hand, each.target)) > len(each.payment)]


def which_move_screen(words: Words, scene: Scene) -> Screen:
    """Ask which move is to be paid for in another way."""
    on_offer = offers_in(scene.view, scene.offers)
    buttons = [payments_button(words, scene, target) for target in _with_other_payments(scene.view, on_offer)]
    back = Button(words("button-back"), control(scene.table, Tap.HAND))
    return at_the_table(words, scene, words("payment-for-which"), [*flowing(buttons, _MOVE_ROWS), [back]])


def end_turn_confirmation(words: Words, scene: Scene, left: Sequence[Target]) -> Screen:
    names = dict.fromkeys(plain(move_name(words, scene.view, target)) for target in left)
    answers = [
        Button(words("button-keep-playing"), control(scene.table, Tap.HAND), Style.PRIMARY),
        Button(words("button-end-anyway"), control(scene.table, Tap.END_TURN, "sure"), Style.DANGER),
    ]
    # The second half of a double tap lands where End turn was, so that place must do nothing.
    guard = Button(words("button-end-turn"), control(scene.table, Tap.END_TURN), disabled=True)
    question = words("panel-confirm-end", moves=words("list-separator").join(names))
    return at_the_table(words, scene, question, [answers, [guard]])


def hint_screen(words: Words, scene: Scene, hint: ExplainedHint) -> Screen:
    view, action = scene.view, hint.plan.action
    on_offer = []
    if action.verb is Verb.END_TURN:
        follow = control(scene.table, Tap.END_TURN, "sure")
    elif action.verb is Verb.CHOOSE:
        follow = control(scene.table, Tap.ANSWER, Selection(Verb.CHOOSE).with_chosen(action.picks))
    else:
        target = target_at(view, action.verb, action.place)
        follow, on_offer = pay_control(scene, target, action.payment), [preview(view, target, action.payment)]
    text = hint_text(words, view, *hint)
    row = [
        Button(words("button-follow-hint"), follow, Style.SUCCESS),
        Button(words("button-back"), control(scene.table, Tap.HAND)),
    ]
    return at_the_table(words, scene, text, [row], on_offer)


def _waiting_screen(words: Words, scene: Scene) -> Screen:
    """Build a waiting player's panel.

    It is redrawn only when the hand changes, so it tells nothing that the others' moves would outdate.
    """
    table, view = scene.table, scene.view
    buttons = [parts.look_button(words, table), *go_to(words, Tap.GUIDE, Tap.HOME)]
    last_turn, hand = fitted(
        happenings.own_last_turn(words, scene),
        hand_text(words, view, present_powers(view)),
        left_out=words("panel-rules-left-out"),
    )
    overdue = (
        words("panel-overdue", name=parts.safe_names(words, table)[view.active]) if table.overdue else ""
    )
    where = parts.whereabouts(words, table)
    return Screen(
        where if table.is_paused else words("panel-waiting", where=where),
        rows=[parts.overdue_buttons(words, scene), buttons],
        blocks=[Embed(text=last_turn, colour=JADE)],
        note=note(hand, overdue, colour=GOLD),
    )
