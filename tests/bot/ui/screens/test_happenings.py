"""The points in a recap equal the change in score, in every shipped set and way of playing."""

import re
from random import Random

import pytest

import engine
from bot.features.siege.mode import SiegeMode
from bot.table import lobby, moves
from bot.table.model import Options, Person, Seat, Status
from bot.ui.screens import happenings
from bot.ui.screens.layout import embed_height, rows_height
from bot.ui.screens.panel import panel_screen
from bot.ui.text import Language, words_in
from engine.ai import Level, decide
from engine.cards import shipped_sets
from engine.challenges.campaign import chapters
from engine.challenges.daily import solved_deal
from engine.rules.scoring import score
from tests.engine.playing import random_action

ENGLISH = words_in(Language.ENGLISH)
SETS = shipped_sets()
TABLES = {
    **{f"{name}-{seats}": (cards, seats) for name, cards in SETS.items() for seats in (1, 2, 4)},
    **{name: (chapter.cards, 1) for name, chapter in chapters().items()},
}


def dealt(cards, seats, seed, **options):
    table = lobby.new_lobby(Person(1, "p1"), 1, 1, Options(), cards)
    people = tuple(Seat(user=number, name=f"p{number}") for number in range(1, seats + 1))
    return lobby.deal(lobby.with_options(table, **options).but(seats=people), seed)


def turns(table, seed):
    """Yield the table after each turn, with that turn's number and every score before it."""
    chance = Random(seed)
    while table.status is Status.PLAYING:
        turn, before = table.game.turn, totals(table)
        while table.status is Status.PLAYING and table.game.turn == turn:
            view = engine.view(table.game, table.game.active)
            sensible = decide(Level.NORMAL, view, seed) if chance.random() < 0.8 else None
            table = moves.play(table, sensible or random_action(table.game, chance))
        yield table, turn, before


def totals(table):
    return [score(table.game, seat).total for seat in range(len(table.seats))]


def recap_of(table, turn):
    (told,) = happenings.recaps(ENGLISH, table.seen_from(None), range(turn, turn + 1))
    return told


@pytest.mark.parametrize("name", TABLES)
def test_a_recap_and_its_lines_and_their_parts_add_up_to_the_change_in_score(name):
    for table, turn, before in turns(dealt(*TABLES[name], seed=2), seed=2):
        seat = (turn - 1) % len(before)
        heading, *told = recap_of(table, turn).splitlines()
        shown = [int(points) for line in told for points in re.findall(r"⭐([+-]\d+)", line)]

        assert sum(map(int, re.findall(r"⭐([+-]\d+)", heading))) == sum(shown)
        # Points count for nothing in a siege, so none are told there.
        assert sum(shown) == (0 if table.game.variant_state else totals(table)[seat] - before[seat])
        for total, parts in re.findall(r"⭐([+-]\d+)\*\* \((.*?)\)", "\n".join(told)):
            assert sum(map(int, re.findall(r"(?:^|, )(-?\d+) ", parts))) == int(total)


def test_a_daily_deals_recaps_add_up_too():
    deals = filter(None, (solved_deal(day, attempt=0, seed=2) for day in range(12)))
    for cards in next(deals), next(deals):
        for table, turn, (before,) in turns(dealt(cards, 1, seed=2), seed=2):
            _, *told = recap_of(table, turn).splitlines()
            assert sum(map(int, re.findall(r"⭐([+-]\d+)", "".join(told)))) == totals(table)[0] - before


def test_a_crowded_panel_tells_every_move_of_the_last_turn_and_keeps_its_end_in_sight():
    folded = 0
    for table, turn, _ in turns(dealt(SETS["ghost-festival"], 2, seed=1), seed=1):
        if table.status is Status.PLAYING:
            screen = panel_screen(ENGLISH, table.seen_from(table.game.active), tips=True)
            heading, *told = recap_of(table, turn).splitlines()

            assert set(told) <= {*screen.blocks[0].text.splitlines(), *screen.note.text.splitlines()}
            assert heading in screen.note.text
            low = embed_height(screen.blocks[-1].text) + embed_height(screen.note.text)
            assert low + rows_height(screen.rows) <= 700
            folded += heading in screen.blocks[0].text
    assert folded


def test_a_kings_fall_a_big_combination_and_a_change_of_leader_are_marked():
    marked = set()
    for seed in (1, 2, 3):
        kings = 0
        for table, turn, before in turns(dealt(SETS["ghost-festival"], 2, seed), seed):
            told, seat = recap_of(table, turn), (turn - 1) % 2
            fallen = sum(score(table.game, each).kings_exorcised for each in (0, 1))
            overtook = before[seat] <= before[1 - seat] < totals(table)[seat] and before[1 - seat] > 0

            assert told.count("A king falls") == fallen - kings
            assert ("takes the lead" in told) is overtook
            kings = fallen
            marked |= set(re.findall("A king falls|takes the lead|A combination", told))
    assert len(marked) == 3


@pytest.mark.parametrize("name", SETS)
def test_a_siege_tells_every_lamp_and_every_move_of_a_partner_and_no_points(name):
    lamps, bought, lost = {}, 0, 0
    for table, turn, _ in turns(dealt(SETS[name], 2, seed=1, mode=SiegeMode(difficulty=3)), seed=1):
        lamps[turn] = table.game.variant_state.lamps
        if table.status is Status.PLAYING and turn > 2:
            told = "\n".join(happenings.news(ENGLISH, table.seen_from(table.game.active)))

            assert sum(map(int, re.findall(r"(\d+) lamps? went out", told))) == lamps[turn - 2] - lamps[turn]
            assert "⭐" not in told
            bought, lost = bought + ("Bought" in told), lost + ("went out" in told)
    assert bought
    assert lost
