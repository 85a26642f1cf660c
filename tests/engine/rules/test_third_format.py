"""Format 3 adds attacks, choices, upgrades, a look at the deck and plans for the next turn."""

import json

import pytest

from engine import EventKind, apply, choose, legal_actions, view
from engine.advice import offers, preview, ranked_payments
from engine.ai import decide
from engine.cards import card_set_from_json
from engine.events import can_take_back
from engine.extras import Switches
from engine.rules.ledger import ledger
from engine.rules.scoring import score
from engine.views import secrets_untouched
from tests.engine.positions import FULL_MARKET, cards_where, kinds, position

CURSE = {"id": "jinx", "name": "Jinx", "power": 1, "copies": 3, "traits": ["burn"], "scoring": ["points -1"]}


def ruyi_does(*effects, **fields):
    pinned = json.loads(cards_where(ruyi={"effects": effects, **fields}).json)
    return card_set_from_json(json.dumps(pinned | {"curse": [CURSE]}))


def attacked_by(effect, times=1, players=2):
    table = position(cards=ruyi_does(effect), hand="ruyi " * times, market="whisk " * times, players=players)
    for _ in range(times):
        table.pay("whisk", "ruyi")
    return table


def test_a_curse_reaches_each_rival_as_their_own_turn_starts_and_costs_a_point():
    table = attacked_by("curse 1", players=3)
    assert [table.ids(player.discard) for player in table.game.players[1:]] == ["", ""]

    events = table.end_turn()

    assert [table.ids(player.discard) for player in table.game.players[1:]] == ["jinx", ""]
    [entry] = [each for each in ledger(table.game, events) if each.event.kind is EventKind.TAINTED]
    assert (entry.event.seat, sum(part.points for part in entry.parts)) == (1, score(table.game, 1).total)
    assert score(table.game, 1).total == -1
    table.pass_turn()
    apply(table.game, choose([0, 1, 2]))  # The swap comes first.
    assert (table.ids(table.game.players[2].discard), table.game.awaiting) == ("jinx", ())


def test_nobody_holds_more_curses_than_the_card_has_copies():
    table = attacked_by("curse 2")
    table.deal(1, hand="jinx jinx gourd gourd gourd")
    table.end_turn()
    assert table.ids(table.game.players[1].discard) == "jinx"


def test_however_many_attack_a_turn_suffers_a_bounded_amount():
    burdened, harried, cursed = (attacked_by(word, times=5) for word in ("burden 5", "harry 2", "curse 2"))
    for table in (burdened, harried, cursed):
        table.end_turn()
    assert burdened.target("king-1").need == burdened.game.cards.by_id("king-1").cost + 6
    assert (harried.game.active, harried.question) == (1, ("discard", 2, 2))
    apply(harried.game, choose([0, 1]))
    assert (harried.question, len(harried.game.players[1].hand)) == (None, 3)
    assert cursed.ids(cursed.game.players[1].discard) == "jinx jinx"


def test_an_attack_spares_partners_and_does_nothing_alone():
    together = position(cards=ruyi_does("burden 2"), hand="ruyi", market="whisk")
    together.game.switches = Switches(together=True)
    assert kinds(together.pay("whisk", "ruyi")) == ["bought"]
    assert together.game.awaiting == attacked_by("curse 1", players=1).game.awaiting == ()


def test_a_plan_waits_for_the_player_s_own_next_turn_and_acts_once():
    table = position(
        cards=ruyi_does("prepare 2", "ambush 3"), hand="ruyi", deck="gourd " * 20, market="whisk"
    )
    ward = table.target("king-1").need
    table.pay("whisk", "ruyi")
    seen = []
    for _ in range(4):
        table.pass_turn()
        if table.question:
            apply(table.game, choose([0, 1, 2]))
        seen.append((len(table.game.players[table.game.active].hand), ward - table.target("king-1").need))
    assert seen == [(5, 0), (7, 3), (5, 0), (5, 0)]


def test_a_look_at_the_deck_keeps_one_card_is_secret_and_cannot_be_undone():
    table = position(
        cards=ruyi_does("seek 3"), hand="ruyi coin-7", deck="jade sword gourd dagger", market="whisk"
    )
    events = table.pay("whisk", "ruyi")
    assert sorted(table.options.split()) == ["gourd", "jade", "sword"]
    assert view(table.game, 1).question.options == view(table.game).question.options == ()
    assert not can_take_back(events)
    assert not any(event.cards for event in events[1:])

    table.choose("sword")

    assert (table.hand, table.discard, table.deck) == ("coin-7 sword", "gourd jade ruyi whisk", "dagger")


def test_an_upgrade_offers_only_discards_that_have_a_trade_and_may_be_declined():
    table = position(cards=ruyi_does("upgrade 1"), hand="ruyi coin-9", discard="gourd", market="whisk sword")
    assert table.game.cards.by_id("sword").power > 9
    assert kinds(table.pay("whisk", "ruyi")) == ["bought", "nothing-to-choose"]

    table = position(cards=ruyi_does("upgrade 1"), hand="ruyi coin-9", discard="gourd", market="whisk whisk")
    table.pay("whisk", "ruyi")
    assert table.options == "ruyi whisk"
    table.choose()
    assert (table.banished, table.market) == ("", "- whisk - - -")


def test_a_choice_offers_each_effect_and_does_only_the_one_that_is_picked():
    cards = ruyi_does("choose", choices=["merit 2", "draw 1", "banish 1"])
    table = position(cards=cards, hand="ruyi", market="whisk")
    table.pay("whisk", "ruyi")
    assert legal_actions(table.view) == [choose([0]), choose([1]), choose([2])]

    outcomes = []
    for pick in range(3):
        events = apply(game := table.game.copy(), choose([pick]))
        outcomes.append((game.merit, len(game.players[0].hand), bool(game.question), can_take_back(events)))

    assert outcomes == [((2, 0), 0, False, True), ((), 1, False, False), ((), 0, True, True)]


@pytest.mark.parametrize("effect", ["curse 1", "burden 1", "harry 1", "prepare 1", "ambush 1"])
def test_what_waits_for_a_later_turn_shows_nothing_and_can_be_undone(effect):
    table = position(cards=ruyi_does(effect), hand="ruyi", market="whisk")
    before = table.game.copy()
    assert can_take_back(table.pay("whisk", "ruyi"))
    assert secrets_untouched(before, table.game)
    assert (before.awaiting, any(view(table.game).awaiting)) == ((), True)


@pytest.mark.parametrize("level", ["easy", "tough", "hard", "master"])
@pytest.mark.parametrize(
    ("choices", "best"),
    [(["merit 1", "merit 9"], 1), (["prepare 4", "discount 1"], 0), (["discount 1", "curse 2"], 1)],
)
def test_the_ai_picks_the_better_effect(level, choices, best):
    table = position(
        cards=ruyi_does("choose", choices=choices), hand="ruyi", deck="sword " * 9, market="whisk"
    )
    table.pay("whisk", "ruyi")
    assert decide(level, table.view, 0) == choose([best])


@pytest.mark.parametrize("level", ["tough", "hard"])
def test_the_ai_upgrades_a_weak_card_and_keeps_the_best_card_that_it_sees(level):
    table = position(cards=ruyi_does("upgrade 5"), hand="ruyi", discard="sword", market=FULL_MARKET)
    table.pay("whisk", "ruyi")
    while table.question:
        apply(table.game, decide(level, table.view, 0))
    assert (table.banished, table.owned.count("sword")) == ("ruyi", 2)

    table = position(cards=ruyi_does("seek 3"), hand="ruyi", deck="gourd sword gourd", market="whisk")
    table.pay("whisk", "ruyi")
    apply(table.game, decide(level, table.view, 0))
    assert table.hand == "sword"


def test_the_proposed_payment_gets_rid_of_a_curse_where_rule_18_allows():
    table = position(cards=ruyi_does(), hand="coin-7 gourd jinx", market="whisk")
    [offer] = [each for each in offers(table.view) if each.target == table.target("whisk")]
    assert (table.ids(offer.burnt), offer.points) == ("jinx", 2)

    table = position(cards=ruyi_does(), hand="ruyi jinx", market="whisk")
    assert ranked_payments(table.view, table.target("whisk")) == [table.pile("ruyi")]


def test_an_offer_does_not_promise_the_points_of_a_choice():
    cards = ruyi_does("choose", choices=["merit 9", "draw 1"])
    table = position(cards=cards, hand="ruyi", market="whisk")
    assert preview(table.view, table.target("whisk"), table.pile("ruyi")).points == 1
