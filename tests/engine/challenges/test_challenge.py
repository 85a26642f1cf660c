"""A challenge is played by the real rules, and whatever holds its cards holds it."""

import json
from itertools import pairwise
from random import Random

import pytest
from typer.testing import CliRunner

import engine
from bot.cli import app
from engine import END_TURN, CardSetError, standard_set
from engine.ai import decide
from engine.ai.pursuit import Pursuer
from engine.cards import card_set_from_json, parse_card_set, shipped_sets
from engine.cards.challenge import Aim, Challenge, Goal, SetUp
from engine.challenges import daily
from engine.challenges.routine import is_won_by_routine
from engine.challenges.twists import Change, challenge_set
from engine.mechanics.goals import progress, stars
from engine.records import Record, RecordError, RecordSeat, Script, record_of, record_text, verify
from engine.rules.legal import answers
from engine.sampling import sample
from engine.state import Ending

SET_UP = SetUp(
    owned=("whisk", "star-sword"),
    market=("bag", "bell"),
    ghosts=("yaksha", "wandering-soul", "ghost-fire"),
    heroes=("ge-hong",),
)


def cards_for(aim=Aim.GHOSTS, count=2, changes=(), **terms):
    challenge = Challenge(goal=Goal(aim=aim, count=count), **{"turns": 6, "set_up": SET_UP} | terms)
    return challenge_set(standard_set(), changes, challenge)


def ids(game, pile):
    return [game.cards[card].id for card in pile]


def pass_turn(game):
    while game.question:
        engine.apply(game, answers(game.question)[0])
    engine.apply(game, END_TURN)


def test_the_set_up_takes_its_cards_out_of_the_public_deck():
    game, _ = engine.new_game(1, 3, cards_for())

    player = game.players[0]
    assert ids(game, game.market[:2]) == ["bag", "bell"]
    assert ids(game, game.stacks[0][:3]) == ["horned-king", "wandering-soul", "ghost-fire"]
    assert ids(game, game.heroes) == ["ge-hong"]
    assert sorted(player.hand + player.deck) == list(player.owned)
    everything = [*game.deck, *game.for_sale, *sum(game.stacks, ()), *player.owned]
    assert sorted(everything) == sorted(game.cards.public_deck + game.cards.kings + game.cards.starter_deck)


def test_it_is_lost_when_the_last_turn_ends_and_idling_ends_it_no_sooner():
    no_ghosts_to_come = Change(cards=("ghost",), but=SET_UP.ghosts, put={"copies": 0})
    only_those = Change(cards=SET_UP.ghosts, put={"copies": 1})
    game, _ = engine.new_game(1, 3, cards_for(changes=[no_ghosts_to_come, only_those]))
    while game.ending is None:
        pass_turn(game)

    assert (game.ending, game.turn, stars(game)) == (Ending.TURNS, 6, (False,))


def test_it_is_won_as_the_turn_ends_even_if_that_is_the_last():
    extra = Goal(aim=Aim.TURNS, count=1), Goal(aim=Aim.KINGS)
    game, _ = engine.new_game(1, 3, cards_for(Aim.POINTS, 2, turns=1, stars=extra))
    assert game.ending is None

    pass_turn(game)

    assert (game.ending, stars(game)) == (Ending.GOAL, (True, True, False))


@pytest.mark.parametrize(
    ("aim", "of", "made"),
    [
        (Aim.GHOSTS, "", 4),
        (Aim.KINGS, "", 1),
        (Aim.HUNT, "jiangshi", 2),
        (Aim.STACKS, "", 3),
        (Aim.SWEEP, "", 2),
        (Aim.MERIT, "", 7),
        (Aim.COLLECT, "sword", 3),
        (Aim.SCHOOLS, "", 2),
        (Aim.BANISH, "", 1),
    ],
)
def test_each_aim_counts_its_own_thing(aim, of, made):
    game, _ = engine.new_game(1, 1, shipped_sets()["ghost-festival"])

    def pile(*names):
        return tuple(game.cards.by_id(name).index for name in names)

    player = game.players[0]
    player.trophies = pile("jiangshi", "jiangshi", "lonely-soul", "tree-demon") + game.cards.kings[:1]
    player.owned = pile("gourd", "peach-sword", "peach-sword", "coin-sword", "whisk")
    game.paid = pile("whisk", "gourd"), pile("jiangshi", "coin-sword"), pile("tree-demon", "whisk")
    game.merit, game.banished = (7,), pile("gourd")

    assert progress(game, Goal(aim=aim, count=99, of=of)) == made
    assert progress(game, Goal(aim=aim, count=1, of=of)) == 1


def test_a_change_adds_replaces_and_removes_and_must_mean_a_card():
    changes = [
        Change(cards=("artifact",), but=("bell",), add={"price": -9, "traits": ["burn"]}),
        Change(cards=("incense",), put={"copies": 0}),
    ]
    cards = cards_for(changes=changes)

    assert [cards.by_id(card).cost for card in ("whisk", "seal", "bell")] == [1, 14, 12]
    assert [each.word for each in cards.by_id("seal").abilities] == ["burn", "weaken"]
    assert len(cards) == len(standard_set()) - 1
    with pytest.raises(ValueError, match="no card that 'wisk'"):
        cards_for(changes=[Change(cards=("wisk",))])
    with pytest.raises(ValueError, match="names 'whisk'"):
        cards_for(set_up=SetUp(ghosts=("whisk",)))


def finished_record():
    script = Script(cards_for(), 1, 3, seat_bonus=False)
    line = Pursuer().play_out(script.deal())
    return json.loads(record_text(record_of(script._replace(actions=tuple(line)), [RecordSeat()])))


def test_a_saved_game_and_a_record_carry_it():
    game, _ = engine.new_game(1, 3, cards_for(turns=1))
    loaded = engine.load(engine.save(game), card_set_from_json(game.cards.json))
    pass_turn(loaded)
    assert loaded.ending is Ending.TURNS

    script = verify(Record.model_validate(finished_record()))
    assert script.cards.challenge == cards_for().challenge
    assert list(script.steps())[-1].after.ending is Ending.GOAL


def test_a_record_with_two_players_at_a_challenge_is_refused():
    with pytest.raises(RecordError, match="needs one player"):
        verify(Record.model_validate(finished_record() | {"seats": [{}, {}]}))


def test_a_file_cannot_declare_one():
    with pytest.raises(CardSetError, match="challenge: no such field"):
        parse_card_set('name = "Mine"\nextend = "standard"\n[challenge]\nturns = 3')


def test_the_pursuer_plays_alike_whatever_it_cannot_see():
    game, _ = engine.new_game(1, 5, cards_for(count=4))
    while game.ending is None:
        view = engine.view(game, 0)
        other = sample(view, seed=game.turn)
        assert other.deck != game.deck
        move = Pursuer()(view)
        assert move == Pursuer()(engine.view(other, 0))
        engine.apply(game, move)


def test_the_pursuer_gives_up_points_for_its_goal():
    def banished(aim):
        game, _ = engine.new_game(1, 2, cards_for(aim, 99))
        Pursuer().play_out(game)
        return len(game.banished)

    assert banished(Aim.BANISH) > banished(Aim.POINTS)


def test_every_days_goal_and_twist_can_be_dealt_and_no_twist_comes_twice_running(monkeypatch):
    dealt = []
    monkeypatch.setattr(Pursuer, "play_out", lambda _, game: dealt.append(game.cards.challenge))
    days = 3 * len(daily.recipes().twist)

    assert not any(daily.solved_deal(day, 0, seed=day) for day in range(days)), "an unsolved deal was used"

    assert {each.goal.aim for each in dealt} == {quest.aim for quest in daily.recipes().goal}
    assert len({(each.goal.aim, each.twist) for each in dealt}) > 0.9 * days
    assert all(one.twist != other.twist for one, other in pairwise(dealt))


def test_routine_play_counts_only_if_it_reaches_the_goal_in_time():
    cards = cards_for(Aim.GHOSTS, 3, turns=12)
    game, _ = engine.new_game(1, 3, cards)
    while game.ending is None:
        engine.apply(game, decide("baseline", engine.view(game, 0), seed=0))

    assert game.ending is Ending.GOAL
    assert is_won_by_routine(cards, 3, game.turn)
    assert not is_won_by_routine(cards, 3, 1)
    assert not is_won_by_routine(cards_for(Aim.GHOSTS, 99), 3, 6)


def test_a_deal_whose_par_the_first_exorcism_and_the_dearest_artifact_would_match_is_not_used(monkeypatch):
    day = 730_011
    seed = Random(day).getrandbits(128)

    assert daily.solved_deal(day, 0, seed) is None

    monkeypatch.setattr(daily, "is_won_by_routine", lambda *_: False)
    assert daily.solved_deal(day, 0, seed) is not None


def test_fadao_replay_tells_the_goal(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(finished_record()), encoding="utf-8")

    told = CliRunner().invoke(app, ["replay", str(file)]).output

    assert "the goal was reached" in told
    assert "Goal (ghosts): 2 of 2, with a limit of 6 turns" in told
