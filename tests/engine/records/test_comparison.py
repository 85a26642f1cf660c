import pytest

import engine
from engine.ai import decide
from engine.cards.files import shipped_pools, shipped_sets
from engine.records import Script
from engine.records.comparison import PointSource, compare
from engine.rules.decks import unmet_thresholds
from engine.simulation.sources import cards_from
from tests.engine.positions import cards_where, position

SOURCES = shipped_sets() | shipped_pools()


@pytest.mark.parametrize("name", SOURCES)
def test_the_accounts_hold_every_point_and_every_card(name):
    script = Script(cards_from(SOURCES[name], 1), seats=3, seed=1, seat_bonus=True)
    game, actions = script.deal(), []
    while game.ending is None:
        actions.append(decide("baseline", engine.view(game, game.active), 0))
        engine.apply(game, actions[-1])

    accounts = compare(script._replace(actions=tuple(actions))).accounts

    assert [account.total for account in accounts] == [score.total for score in engine.result(game).scores]
    for account, player in zip(accounts, game.players, strict=True):
        combined = account.points[PointSource.BONUSES] + account.points[PointSource.EFFECTS]
        assert sum(points for _, points in account.scorers) == combined
        assert account.kings + account.ghosts == len(player.trophies)
        if not game.cards.curses:
            taken = len(account.artifacts + account.items)
            assert len(game.cards.starter_deck) + taken - account.banished == account.final.size


@pytest.mark.parametrize(("swords", "lacking"), [(1, [(2, 18)]), (3, [])])
def test_a_threshold_is_unmet_until_it_pays(swords, lacking):
    cards = cards_where(jade={"scoring": ["points 9 if owned 3 sword"]})
    owned = position(cards=cards, hand="jade jade " + "sword " * swords).player.owned
    assert [(each.lacking, each.points) for each in unmet_thresholds(cards, owned, ())] == lacking
