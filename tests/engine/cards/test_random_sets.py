"""Any set that is accepted plays to its end."""

import json
from random import Random

import pytest

from engine import apply, new_game, view
from engine.ai import decide
from engine.cards import VOCABULARY, Effect, parse_card_set
from tests.engine.playing import all_cards, box, play_randomly


def random_set(chance):
    """Make cheap cards that are all effects, since those are what could loop."""

    def effects():
        return list(map(written, chance.choices(list(VOCABULARY), k=chance.randint(0, 3))))

    def written(word):
        most = min(3, VOCABULARY[word].counts.value)
        return f"{word} {chance.randint(1, most)}" if Effect(word).has_amount else word

    def card(section, **fields):
        fields |= {"name": section, "effects": effects()}
        if "choose" in fields["effects"] + fields.get("on_enter", []):
            fields["choices"] = list(map(written, chance.sample(sorted(VOCABULARY.keys() - {"choose"}), 2)))
            fields |= {key: ["choose"] for key in ("effects", "on_enter") if "choose" in fields.get(key, ())}
        return f"[[{section}]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())

    def small():
        return chance.randint(1, 4)

    cards = [card("starter", kind="bag", copies=chance.randint(5, 8), power=small())]
    for kind in ("item", "artifact", "bag"):
        cards.append(card("market", kind=kind, copies=1 + small(), power=small(), price=small()))
        cards.append(card("ghost", stack=small(), copies=small(), ward=small(), points=1, on_enter=effects()))
        cards.append(card("hero", price=small()))
    cards += [card("king", stack=stack, ward=5, points=1) for stack in range(1, 5)]
    cards.append('[[curse]]\nname = "Junk"\ncopies = 5\npower = 1\n')
    return parse_card_set('name = "Random"\n' + "".join(cards))


@pytest.mark.parametrize("players", range(1, 6))
def test_random_sets_play_to_the_end_with_every_card_kept(players):
    for seed in range(20):
        chance = Random(100 * players + seed)
        cards = random_set(chance)
        game, _ = new_game(players, seed, cards)
        list(play_randomly(game, chance))
        assert all_cards(game) == box(cards, players)


def test_the_ai_knows_every_effect():
    met = set()
    for seed in range(6):
        cards = random_set(Random(seed))
        met |= {effect.kind for card in cards for effect in card.effects}
        game, _ = new_game(2, seed, cards)
        while game.ending is None:
            apply(game, decide("normal", view(game, game.active), seed))
    assert met == set(VOCABULARY)
