"""These random sets use all of format 3. Their cards are cheap and full of abilities, and so could loop."""

import json

from engine.cards import VOCABULARY, Ability, Count, Effect, parse_card_set
from engine.cards.abilities import MEASURES, TRIGGERS, USAGES, Role, Shape
from engine.cards.reading.meanings import KINDS_MET
from engine.cards.schema import SECTIONS
from engine.cards.vocabulary import Counts

GROUPS = ["", "", "red", "blue", "item", "artifact", "ghost", "king", "starter"]


def random_group(chance, word):
    return chance.choice(
        [each for each in GROUPS if each in ("", "red", "blue", *KINDS_MET.get(word, GROUPS))]
    )


def random_ability(chance, section, trigger):
    def fits(word):
        usage = USAGES.get((trigger, word))
        return word not in TRIGGERS[trigger].barred and (
            not usage or section in (usage.sections or [section])
        )

    word = chance.choice(list(filter(fits, TRIGGERS[trigger].words)))
    usage, counts = USAGES.get((trigger, word)), TRIGGERS[trigger].words[word].counts
    known = [name for name, each in MEASURES.items() if each.scope <= (usage or TRIGGERS[trigger]).scope]
    known += [name for name in ("with", "alone", "exact") if name in known] * 5
    asked = []
    for place in range(chance.choice([0, 1, 1, 1, 2]) or word == "barred"):
        name = chance.choice(known)
        shape = MEASURES[name].shape
        numeric = shape in (Shape.CARDS, Shape.NUMBER)
        may_multiply = numeric and not place and counts not in (Counts.NOTHING, Counts.STACK)
        role = chance.choice([Role.IF, Role.UNLESS, *[Role.PER] * 2 * may_multiply])
        among = random_group(chance, name) if shape in (Shape.CARDS, Shape.CARD) else ""
        asked.append(Count(role, name, chance.choice([1, 1, 2]) if numeric else 1, among))
    amount = chance.randint(1, min(3, max(2, counts.value))) * (
        chance.choice([1, -1]) if counts is Counts.CHANGE else 1
    )
    most = chance.choice([0, min(4, counts.value)]) if asked and asked[0].role is Role.PER else 0
    subject = random_group(chance, word) if usage and usage.narrows else ""
    written = str(Ability(trigger, word, amount, tuple(asked), most, subject))
    return written.replace(f" {amount}", "", 1) if counts is Counts.NOTHING else written


def random_set(chance):
    def card(section, **fields):
        triggers = [each for each in TRIGGERS if each in SECTIONS[section].model_fields and each != "choices"]
        for trigger in chance.sample(triggers + ["traits", "effects"] * 2, 4):
            fields.setdefault(trigger, []).append(random_ability(chance, section, trigger))
        if any("choose" in each for trigger in triggers for each in fields.get(trigger, ())):
            fields["choices"] = chance.sample(sorted(VOCABULARY.keys() - {"choose"}), 2)
            fields["choices"] = [word + " 2" * Effect(word).has_amount for word in fields["choices"]]
        fields = {"name": section, "school": chance.choice(["red", "blue"])} | fields
        return f"[[{section}]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())

    def small():
        return chance.randint(1, 4)

    cards = [
        card("starter", kind="bag", copies=3, power=1 + small(), school=school) for school in ("red", "blue")
    ]
    for kind in ("item", "artifact", "bag"):
        cards.append(
            card(
                "market",
                kind=kind,
                copies=1 + small(),
                power=small(),
                price=2 + small(),
                thunder=kind == "bag",
            )
        )
        cards.append(card("ghost", stack=small(), copies=small(), ward=2 * small(), points=1))
        cards.append(card("hero", price=small()))
    cards += [card("king", stack=stack, ward=7, points=1) for stack in range(1, 5)]
    cards.append('[[curse]]\nname = "Junk"\ncopies = 3\npower = 1\nscoring = ["points -1"]\n')
    return parse_card_set('name = "Random"\n' + "".join(cards))
