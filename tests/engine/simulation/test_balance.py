from dataclasses import replace
from random import Random

import pytest

from engine import END_TURN, apply, choose, new_game, result, view
from engine.ai import STRATEGIES
from engine.cards import parse_card_set
from engine.simulation.balance import Balance, Section, SoloFigures, Study, lowest_use, measure, table_of
from engine.simulation.duels import UNBIASED, Duels
from engine.simulation.games import play_game
from engine.simulation.greed import Greedy
from engine.simulation.loops import Loop
from engine.simulation.matches import Match
from engine.simulation.rates import Rate, median_of, ratio_of
from engine.simulation.runner import run_here
from engine.simulation.seats import levelling_bonus, seat_wins, worst_gap
from engine.simulation.targets import checks
from tests.engine.positions import CARDS, cards_where, position

STUDY = Study(2, 1, sections=set(Section) - {Section.LOOP})
SCHOOLED = cards_where(sword={"school": "sword"})


@pytest.fixture(scope="module")
def measured():
    played = []

    def run(jobs):
        played.extend(jobs)
        return run_here(jobs)

    return measure(CARDS, STUDY, run), len(played)


def test_every_player_count_and_pair_of_plans_is_measured(measured):
    balance, played = measured
    assert {table.players: len(table.lengths) for table in balance.tables} == {2: 2, 3: 2, 4: 2, 5: 2}
    assert len(balance.duels.wins) == 6
    assert played == STUDY.jobs(CARDS)


def test_only_a_set_with_schools_is_asked_for_depth(measured):
    plain, deep = checks(measured[0]), checks(replace(measured[0], cards=SCHOOLED))
    depth = {"hero-use", "questions", "trims", "leader", "greedy", "plans-unbiased", "loyalty"}
    assert set(deep) - set(plain) == depth
    assert (plain["seats-with-bonus"].zone.most, deep["seats-with-bonus"].zone.most) == (0.06, 0.03)


@pytest.mark.parametrize(
    ("dead", "outright", "met"), [(50, True, True), (63, False, True), (64, False, False)]
)
def test_a_target_is_judged_by_the_interval_of_its_worst_player_count(measured, dead, outright, met):
    tables = [t._replace(dead_turns=Rate(dead * (t.players == 4), 1000)) for t in measured[0].tables]
    check = checks(Balance(CARDS, tables))["dead-turns"]
    assert (check.worst.players, check.met_outright, check.met) == (4, outright, met)


@pytest.mark.parametrize(("wins", "met"), [(139, False), (141, True), (259, True), (261, False)])
def test_a_plan_may_win_neither_too_seldom_nor_too_often(wins, met):
    duels = Duels({("one", "other"): Rate(wins, 400), ("one", UNBIASED): Rate(360, 400)}, {})
    judged = checks(Balance(SCHOOLED, duels=duels))
    assert {name: check.met for name, check in judged.items()} == {"plans": met, "plans-unbiased": True}


@pytest.mark.parametrize(("most", "met"), [(10, True), (11, False)])
def test_a_loop_is_judged_by_its_longest_turn(most, met):
    assert checks(Balance(SCHOOLED, loop=Loop((), (1, 2, most))))["loop"].met is met


def test_turns_each_counts_the_seat_that_gets_fewest(measured):
    assert measured[0].tables[-1]._replace(lengths=[30, 39, 50]).turns_each.value == 7


def test_questions_trims_heroes_and_leads_are_counted_by_their_own_measure():
    record = play_game([STRATEGIES["baseline"]] * 2, 1, CARDS)
    ten_turns = record._replace(result=record.result._replace(turns=10, ranking=(0, 1)))
    asked = ((1, "trim"), (1, "trim"), (2, "swap"))
    records = (
        ten_turns._replace(heroes=(1, 2), hero_uses=(1, 1, 2), questions=asked, half_time=(9, 3)),
        ten_turns._replace(heroes=(1, 3), hero_uses=(1,), questions=(), half_time=(3, 9)),
        ten_turns._replace(heroes=(1, 3), hero_uses=(), questions=(), half_time=(5, 5)),
    )
    table = table_of(Match(2, records), CARDS)
    assert {hero: use.value for hero, use in table.hero_use.items()} == {1: 3 / 30, 2: 1 / 10, 3: 0}
    assert (table.questions.value, table.trims.value, table.leader_wins) == (3 / 30, 1 / 30, Rate(1, 2))


def test_a_record_holds_the_questions_asked_and_the_score_after_half_of_the_rounds():
    seen = []

    def watched(view, chance):
        seen.append(view)
        return STRATEGIES["baseline"](view, chance)

    record = play_game([watched] * 2, 1, CARDS)
    half = next(view for view in seen if view.round > seen[-1].round // 2)
    assert record.half_time == tuple(sum(CARDS.points[c] for c in p.owned + p.trophies) for p in half.players)
    assert len(record.questions) == sum(view.question is not None for view in seen) > 0


def test_the_greedy_player_takes_the_most_points_and_leaves_all_else_to_its_level():
    greedy = Greedy(lambda view, _: choose([0]) if view.question else END_TURN)
    stacks = ("king-1 wisp", "king-2 imp", "king-3 corpse", "king-4")
    table = position(hand="storm ruyi", market="whisk", stacks=stacks)
    assert greedy(table.view, None) == table.action("imp", "storm")
    assert greedy(position(hand="ruyi", market="whisk", stacks=stacks).view, None) == END_TURN


def test_turns_that_go_together_widen_an_interval():
    even, lumpy = ratio_of([(4, 10), (6, 10)] * 50), ratio_of([(0, 10), (10, 10)] * 50)
    assert (even, lumpy) == (pytest.approx((0.5, 0.4804, 0.5196)), pytest.approx((0.5, 0.402, 0.598)))


def test_a_median_of_few_games_rules_nothing_out():
    assert median_of(range(1, 101)) == (50.5, 40, 61)
    assert median_of([30, 31]).distance_from(5).low == 0


def test_a_cards_use_is_its_lowest_at_any_player_count(measured):
    table = measured[0].tables[0]
    tables = [table._replace(use={7: Rate(9, 10), 8: Rate(5, 10)}), table._replace(use={7: Rate(1, 10)})]
    assert list(lowest_use(tables).items()) == [(7, Rate(1, 10)), (8, Rate(5, 10))]


def test_solo_thresholds_are_quantiles_of_the_games_won():
    assert SoloFigures(Rate(100, 100), list(range(100))).thresholds == (5, 25, 60)
    assert SoloFigures(Rate(0, 100), []).thresholds == ()


def test_a_tie_after_the_bonus_goes_to_the_later_seat():
    assert [rate.hits for rate in seat_wins([(10, 7), (10, 6)], (0, 3))] == [1, 1]


def test_the_levelling_bonus_finds_a_known_head_start():
    chance = Random(1)
    totals = [tuple(chance.randrange(30) + lead for lead in (10, 4, 0)) for _ in range(2000)]
    bonus = levelling_bonus(totals)
    assert bonus == pytest.approx((0, 6, 10), abs=1.5)
    assert worst_gap(seat_wins(totals, bonus)) < 0.03


def test_playing_the_end_again_with_the_bonus_equals_playing_all_of_it_so():
    cards = parse_card_set('extend = "standard"\nname = "Generous"\nseat_bonus = [[0, 40]]')
    tough, changed = STRATEGIES["tough"], 0
    for seed in range(8):
        game, _ = new_game(2, seed, cards, seat_bonus=True)
        while game.ending is None:
            apply(game, tough(view(game, game.active), Random(0)))
        record = play_game([tough] * 2, seed, cards, also_bonus=True)
        assert record.winner_with_bonus == result(game).winner
        changed += record.winner_with_bonus != record.result.winner
    assert changed
