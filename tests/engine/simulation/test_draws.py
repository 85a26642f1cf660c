"""These tests measure a pool over random draws."""

from dataclasses import replace
from random import Random

from bot.balance.diagnosis import Heritage, in_words
from bot.balance.report import report
from engine import new_game
from engine.ai import STRATEGIES
from engine.cards import read_base, read_card_set, shipped_pools
from engine.simulation.balance import Section, Study, measure
from engine.simulation.duels import UNBIASED, DuelOutcome, games_of_each_pair
from engine.simulation.games import features_of
from engine.simulation.matches import match_jobs
from engine.simulation.quick import BalanceFinding, Diagnosis, Fault
from engine.simulation.reading import Opinion, Picking, opinion_of
from engine.simulation.targets import checks

POOL = shipped_pools()["hundred-ghosts"]
BASELINE = STRATEGIES["baseline"]


def test_both_entrants_get_each_seat_of_a_draw_and_a_record_names_cards_as_the_catalogue_does():
    jobs = match_jobs([BASELINE] * 2, range(4), 1, POOL, schools=("star",))
    first, again, second, _ = sets = [job.card_set() for job in jobs]
    assert first is again is not second
    assert all("star" in cards.tags for cards in sets)
    assert len({job.seed for job in jobs} | {job.draw for job in jobs}) == 6

    record = jobs[0]()

    assert {POOL.catalogue[card].id for card in record.offered} <= {card.id for card in first}
    assert set(record.heroes) <= set(POOL.catalogue.heroes)


def test_each_plan_gets_a_figure_s_games_against_the_rest_and_as_many_against_no_plan():
    games = games_of_each_pair(POOL, 400)
    for plan in POOL.schools:
        assert games[plan, UNBIASED] == 400
        assert sum(count for pair, count in games.items() if plan in pair and UNBIASED not in pair) == 400


def test_the_reader_learns_what_a_king_does_for_a_plan_and_picks_by_it():
    chance = Random(1)
    tables = [frozenset({chance.choice(["friend", "foe"]), chance.choice("abc")}) for _ in range(600)]
    opinion = opinion_of(
        [DuelOutcome(t, round(chance.gauss(10 if "friend" in t else -10, 25))) for t in tables]
    )
    assert 12 < opinion.at(frozenset({"friend", "a"})) - opinion.at(frozenset({"foe", "a"})) < 24

    opinions = {"hex": opinion, "star": Opinion(0, {}), "absent": Opinion(99, {})}
    reader = Picking(dict.fromkeys(opinions), opinions)
    assert [reader.plan_for(frozenset({"hex", "star", king})) for king in ("friend", "foe")] == [
        "hex",
        "star",
    ]


def test_a_pool_is_held_to_its_own_targets():
    def as_baseline(jobs):
        """The real levels would take a minute, so `baseline` plays in their place."""
        played.extend(jobs)
        return [replace(job, strategies=(BASELINE,) * 2)() for job in jobs]

    played = []
    study = Study(2, 1, sections=[Section.READING])
    balance = measure(POOL, study, as_baseline)

    assert len(played) == study.jobs(POOL) == 2 * (36 + 9 + 1)
    assert {name: check.zone.least for name, check in checks(balance).items()} == {
        "plans": 0.40,
        "plans-unbiased": 0.40,
        "loyalty": 0.5,
        "reading": 0.58,
    }
    assert "## Reading the table" in report(balance)
    game, _ = new_game(2, 1, played[-1].card_set())
    for player in played[-1].strategies:
        assert player.plan_for(features_of(game)) in game.cards.tags


def test_the_quick_check_tells_inherited_findings_from_the_maker_s_own(tmp_path):
    (file := tmp_path / "mine.toml").write_text(
        'name = "A"\nExtend = "Standard"\nmarket = [{id = "whisk", power = 9}, {id = "bell", name = "Chime"}]'
    )
    cards = read_card_set(file)
    findings = [BalanceFinding(cards.by_id(card).index, Fault.UNSOLD, 0.0) for card in ("whisk", "bell")]

    told = in_words(cards, Diagnosis(findings, [], 10), Heritage.between(cards, read_base(file)))

    own, renamed = [line for line in told.splitlines() if line.startswith("- ")]
    assert (own.endswith("_Your own._"), renamed.endswith("_Inherited from Standard._")) == (True, True)
