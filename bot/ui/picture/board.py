"""Draw the table from top to bottom: header, ghost stacks, public area, heroes and players.

The picture keeps one size for a whole game.
"""

from collections.abc import Sequence
from functools import partial

from bot.ui.picture.canvas import INNER, MARGIN, WIDTH, Box, Canvas, encode_lightly, plain_cloth
from bot.ui.picture.decor import decor_of
from bot.ui.picture.names import seat_labels
from bot.ui.picture.parts.cards import CARD
from bot.ui.picture.parts.header import HEADER_HEIGHT, draw_header
from bot.ui.picture.parts.heroes import HEROES_HEIGHT, draw_heroes
from bot.ui.picture.parts.rows import GAP, draw_place, spread
from bot.ui.picture.parts.seats import NAME_MARGINS, SEATS_HEIGHT, draw_seat, draw_seats, seats_height
from bot.ui.picture.parts.siege import THREATS_HEIGHT, draw_threats
from bot.ui.picture.parts.slips import SLIP, SLIPS_IN_A_LINE, draw_slips
from bot.ui.picture.parts.stacks import STACKS_HEIGHT, draw_stacks
from bot.ui.text import Language, Words, words_in
from engine.actions import Verb
from engine.ai import Rival
from engine.cards import Pile
from engine.rules.targets import targets
from engine.variants.siege import altar_in
from engine.views import View

_ZOOM = 600 / WIDTH  # A phone shows the picture about 300 px wide, at twice the density.
_TOP = 6
_STACKS_TOP = _TOP + HEADER_HEIGHT + GAP
_MARKET_TOP = _STACKS_TOP + STACKS_HEIGHT + 2 * GAP
_HEROES_TOP = _MARKET_TOP + CARD[1] + GAP
_SEATS_TOP = _HEROES_TOP + HEROES_HEIGHT + GAP
_HOLDER = INNER - SLIPS_IN_A_LINE * (SLIP[0] + GAP)


def board_picture(
    view: View, names: Sequence[str], language: Language, rivals: Sequence[Rival | None] = ()
) -> bytes:
    """Draw the table from public facts alone. No secret hand is ever drawn."""
    words = words_in(language)
    canvas = _board(view, words, room_below=seats_height(view))
    draw_seats(canvas.at(0, _SEATS_TOP), view, names, words, rivals)
    return encode_lightly(canvas)


def replay_picture(view: View, hands: Sequence[Pile], names: Sequence[str], language: Language) -> bytes:
    """Draw the board with a line for each seat and its hand."""
    words, line = words_in(language), SEATS_HEIGHT + GAP
    canvas = _board(view, words, room_below=len(hands) * line - GAP)
    labels = seat_labels(names, len(hands), words, _HOLDER - NAME_MARGINS)
    for seat, hand in enumerate(hands):
        spot = canvas.at(MARGIN, _SEATS_TOP + seat * line)
        draw_seat(spot, view, seat, labels[seat], _HOLDER)
        draw_slips(spot, view.cards, hand, words, Box(_HOLDER + GAP, 0, INNER - _HOLDER - GAP, SEATS_HEIGHT))
    return encode_lightly(canvas)


def _board(view: View, words: Words, room_below: int) -> Canvas:
    """Draw all but the seats, and return a canvas on which the seats begin at `_SEATS_TOP`."""
    running = targets(view) if view.ending is None else []
    for_sale, haunting = (
        {target.place: target for target in running if target.verb is verb}
        for verb in (Verb.BUY, Verb.EXORCISE)
    )
    market = [
        partial(draw_place, view.cards, card, for_sale.get(place), words)
        for place, card in enumerate(view.market)
    ]
    threats = 0 if altar_in(view) is None else THREATS_HEIGHT
    canvas = plain_cloth(_SEATS_TOP + threats + room_below + _TOP, WIDTH, decor_of(view.cards), _ZOOM)
    draw_header(canvas.at(0, _TOP), view, words)
    draw_stacks(canvas.at(0, _STACKS_TOP), view, haunting, words)
    if threats:
        draw_threats(canvas.at(0, _STACKS_TOP + STACKS_HEIGHT), view, words)
        canvas = canvas.at(0, threats)
    spread(canvas, market, CARD, Box(MARGIN, _MARKET_TOP, INNER, CARD[1]))
    draw_heroes(canvas.at(0, _HEROES_TOP), view, words)
    return canvas
