"""These tests cover pools, and the sets that are drawn from them."""

import pickle
from collections import Counter
from itertools import combinations

import pytest

from engine import CardSetError, read_card_set, standard_set
from engine.cards import (
    CardSet,
    Pool,
    card_set_from_json,
    drawn_from,
    parse_card_set,
    read_cards,
    shipped_pools,
)
from engine.cards.reading.pools import undrawable

POOL = shipped_pools()["hundred-ghosts"]
DRAWS = [POOL.draw(seed) for seed in range(30)]
MINE = 'name = "Mine"\nextend = "hundred-ghosts"\nschools_per_game = 8\n'


def test_every_choice_of_schools_is_playable_and_has_the_printed_cards():
    assert undrawable(POOL.file) == []
    for schools in combinations(POOL.schools, 5):
        file = POOL.narrowed_to(schools)
        assert sum(card.copies for card in (*file.market, *file.ghost)) == 102
        assert {"拂尘", "五雷符", "乾坤袋"} <= {card.zh for card in file.market}


def test_the_pool_has_nine_schools_three_kings_a_stack_and_a_dozen_heroes_in_three_languages():
    assert len(POOL.schools) == 9
    assert Counter(king.stack for king in POOL.kings) == dict.fromkeys(range(4), 3)
    assert len(POOL.file.hero) >= 12
    assert all(card.zh and card.zh_tw and card.pinyin for card in POOL.file.entries())
    assert all(tag.symbol and tag.about and tag.about_zh and tag.about_zh_tw for tag in POOL.file.tag)


def test_a_draw_is_an_ordinary_set_with_the_printed_counts():
    for cards in DRAWS:
        assert card_set_from_json(cards.json) is cards
        assert list(map(len, (cards.public_deck, cards.heroes, cards.kings, cards.tags))) == [102, 6, 4, 5]
        assert all(cards.matching[each.subject] for card in cards for each in card.abilities)
        assert all(each.trigger in ("aura", "on_turn") for k in cards.kings for each in cards[k].abilities)


def test_a_seed_gives_one_draw_and_the_seeds_between_them_give_every_card():
    assert POOL.draw(7) is DRAWS[7]
    assert POOL.draw_of(POOL.draw(1)).schools == ("sword", "thunder", "offering", "hex", "star")
    assert len({cards.digest for cards in DRAWS}) == len(DRAWS)
    assert {card.id for cards in DRAWS for card in cards} == {card.id for card in POOL.catalogue}


def test_chosen_schools_are_drawn_and_chance_fills_the_rest():
    for seed in range(4):
        schools = POOL.draw_of(POOL.draw(seed, ["mask", "rite"])).schools
        assert len(schools) == 5
        assert {"mask", "rite"} < set(schools)
    with pytest.raises(ValueError, match="has no school 'fire'"):
        POOL.draw(1, ["fire"])
    with pytest.raises(ValueError, match="has 5 schools, not 9"):
        POOL.draw(1, POOL.schools)


def test_only_an_unchanged_draw_counts_as_one():
    cards = DRAWS[0]
    cheaper = card_set_from_json(cards.json.replace('"price":8', '"price":7'))
    fewer_heroes = POOL.set_of(POOL.draw_of(cards)._replace(heroes=POOL.draw_of(cards).heroes[:3]))
    assert [drawn_from(each) for each in (cards, cheaper, fewer_heroes, standard_set())] == [
        "hundred-ghosts",
        *[None] * 3,
    ]


def test_a_pool_reaches_a_worker_process():
    assert pickle.loads(pickle.dumps(POOL)).draw(3) is DRAWS[3]


def read(tmp_path, text):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    return read_cards(tmp_path / "mine.toml")


def test_a_card_maker_can_extend_the_pool_with_a_school(tmp_path):
    pool = read(
        tmp_path,
        MINE
        + '[[tag]]\nname = "Tea"\nsymbol = "茶"\nabout = "Calm."\nbrings = ["Steam Imp"]\n'
        + '[[market]]\nname = "Teapot"\nschool = "Tea"\ncopies = 9\npower = 9\nprice = 9\n'
        + 'flavour_zh = "温润"\n'
        + '[[ghost]]\nname = "Steam Imp"\nstack = 1\nward = 5\npoints = 1\n',
    )
    assert isinstance(pool, Pool)
    with_tea, without = pool.draw(1, ["tea"]), pool.draw(1, list(POOL.schools)[:8])
    assert isinstance(with_tea, CardSet)
    assert (with_tea.by_id("steam-imp").cost, with_tea.by_id("teapot").flavour) == (5, ("温润",) * 3)
    assert {"teapot", "steam-imp"}.isdisjoint(card.id for card in without)
    assert drawn_from(with_tea) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MINE.replace("8", "10"), "is 10, and only 9 schools"),
        (MINE + '[[tag]]\nid = "hex"\nbrings = ["cat-gost"]', 'no card "cat-gost"; did you mean "cat-ghost"'),
        (
            MINE + '[[tag]]\nid = "hex"\nbrings = ["curse"]',
            'with the schools .*"taint": the set has no curse',
        ),
        (MINE + '[[market]]\nid = "whisk"\ntraits = ["power 1 if exorcising chiyou"]', "a draw may lack"),
        (MINE + '[[king]]\nid = "chiyou"\nward = 99', "Chiyou.*nothing can pay 99"),
        (MINE + 'remove = ["chiyou", "demon-king", "luofeng-king"]', "needs at least one king"),
        ('name = "A"\nextend = "ghost-festival"\n[[tag]]\nid = "rite"\nbrings = ["whisk"]', "only a pool"),
    ],
)
def test_a_pool_that_could_deal_a_broken_game_is_refused(tmp_path, text, cause):
    with pytest.raises(CardSetError, match=cause):
        read(tmp_path, text)


def test_a_pools_catalogue_can_be_sent_to_the_worker_that_draws_its_cards():
    catalogue = shipped_pools()["hundred-ghosts"].catalogue
    assert pickle.loads(pickle.dumps(catalogue)).digest == catalogue.digest


def test_a_pool_is_refused_where_one_set_is_needed(tmp_path):
    read(tmp_path, MINE)
    for reading in (
        lambda: read_card_set(tmp_path / "mine.toml"),
        lambda: parse_card_set(MINE),
    ):
        with pytest.raises(CardSetError, match="this is a pool"):
            reading()
