"""The table, from top to bottom: header, ghost stacks, public area, heroes, players."""

from collections.abc import Sequence

from bot.ui.picture.art.palette import MIST
from bot.ui.picture.canvas import MARGIN, WIDTH, Box, Canvas, altar, encode, encode_lightly
from bot.ui.picture.names import player_name
from bot.ui.picture.parts.header import HEADER_HEIGHT, draw_banner, draw_header
from bot.ui.picture.parts.heroes import HEROES_HEIGHT, draw_heroes
from bot.ui.picture.parts.rows import Place, draw_rows, hand_places, rows_height
from bot.ui.picture.parts.seats import SEATS_HEIGHT, draw_seats
from bot.ui.picture.parts.stacks import STACKS_HEIGHT, draw_stacks
from bot.ui.text import Language, Words, words_in
from engine.actions import Verb
from engine.cards import Pile
from engine.rules.targets import targets
from engine.views import View

_GAP = 14
_STACKS_TOP = MARGIN + HEADER_HEIGHT + _GAP
_MARKET_TOP = _STACKS_TOP + STACKS_HEIGHT + _GAP + 4


def board_picture(view: View, names: Sequence[str], language: Language) -> bytes:
    """Public facts alone: the viewer's hand is never drawn."""
    return encode_lightly(_board(view, names, words_in(language), room_below=0))


def replay_picture(view: View, hands: Sequence[Pile], names: Sequence[str], language: Language) -> bytes:
    """The board with every hand beneath it."""
    words, spreads = words_in(language), [hand_places(hand) for hand in hands]
    heights = [HEADER_HEIGHT + _GAP + (rows_height(places) or HEADER_HEIGHT) for places in spreads]
    canvas = _board(view, names, words, room_below=sum(heights))
    top = canvas.image.height - sum(heights) - 4
    for seat, places in enumerate(spreads):
        to_move = seat == view.active and view.ending is None
        draw_banner(canvas.at(0, top), player_name(names, seat, words), urgent=to_move)
        below = canvas.at(0, top + HEADER_HEIGHT + _GAP)
        draw_rows(below, view.cards, places, words)
        if not places:
            below.write(words("picture-empty-hand"), Box(0, 0, WIDTH, 48), 36, MIST)
        top += heights[seat]
    return encode(canvas, quality=66)


def _board(view: View, names: Sequence[str], words: Words, room_below: int) -> Canvas:
    running = targets(view) if view.ending is None else []
    needs = {target.place: target.need for target in running if target.verb is Verb.BUY}
    market = [Place(card, need=needs.get(place)) for place, card in enumerate(view.market)]
    heroes_top = _MARKET_TOP + rows_height(market)
    seats_top = heroes_top + HEROES_HEIGHT + _GAP
    canvas = altar(seats_top + SEATS_HEIGHT + MARGIN + room_below)
    draw_header(canvas.at(0, MARGIN), view, words)
    draw_stacks(canvas.at(0, _STACKS_TOP), view, words)
    draw_rows(canvas.at(0, _MARKET_TOP), view.cards, market, words)
    draw_heroes(canvas.at(0, heroes_top), view, words)
    draw_seats(canvas.at(0, seats_top), view, names, words)
    return canvas
