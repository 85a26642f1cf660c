"""Damaged card sets and records are read or refused with their own error, never with another.

For a long run, with each file held to 1 GB and 10 s:  python -m tests.engine.test_fuzz 100000
"""

import json
import re
import sys
from collections import Counter
from itertools import islice
from random import Random

import pytest

from engine import CardSetError, new_game
from engine.cards import card_set_from_json, parse_card_set
from engine.cards.card_set import pinned_json
from engine.cards.reading.encodings import decode
from engine.records import RecordError, parse_record, verify
from tests.engine.cards.example import EXAMPLE
from tests.engine.playing import play_randomly
from tests.engine.records.test_record_file import TEXT

SIGNS = [
    *"\"'“”‘’[]{}=,.#\\\n\r\0 -_`＝【９²",
    '"""',
    "'''",
    "\ufeff",
    "\u0301",
    "\\ud800",
    "\\U00110000",
    "ﷺ",
]
WORDS = [
    "0",
    "-1",
    "99",
    "1e999",
    "9" * 30,
    "0x" + "f" * 30,
    "nan",
    "true",
    "1979-05-27",
    '""',
    "[]",
    "{}",
    "[[]]",
]
WORDS += [
    '"draw"',
    '"reveal 5"',
    '"dread 99"',
    '"item"',
    '"bag"',
    '["banish 5", "recall 5"]',
    "{a = 1}",
    "[1, 2]",
]
VALUES = [
    None,
    True,
    0,
    -1,
    1,
    5,
    99,
    10**30,
    1.5,
    float("inf"),
    "",
    "1",
    "draw 99",
    "gourd",
    "solo",
    [],
    {},
    [[]],
]


def damaged_bytes(text, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 0, 1, 3, 40])
        piece = chance.choice([*SIGNS, *WORDS, "", text[start:end] * 2])
        text = text[:start] + piece * chance.choice([1, 1, 1, 300, 1900]) + text[end:]
    data = text.encode(chance.choice(["utf-8", "utf-8", "utf-16", "utf-16-be", "gb18030"]))
    return data[: chance.randrange(len(data) + 1)] if chance.random() < 0.05 else data


def try_card_set(chance):
    values = re.split(r"(?<== )(.*)", EXAMPLE)
    for _ in range(chance.randint(0, 2)):
        values[chance.randrange(1, len(values), 2)] = chance.choice([*WORDS, *values[1::2]])
    text = "".join(values)
    try:
        cards = parse_card_set(decode(damaged_bytes(text, chance)) if chance.random() < 0.5 else text)
    except CardSetError:
        return "refused"
    list(islice(play_randomly(new_game(chance.randint(1, 5), 1, cards)[0], chance), 20))
    return "read"


def damage_a_value(parent, chance):
    key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    if isinstance(parent[key], dict | list) and parent[key] and chance.random() < 0.85:
        damage_a_value(parent[key], chance)
    elif chance.random() < 0.2:
        del parent[key]
    else:
        parent[key] = json.loads(json.dumps(chance.choice([*VALUES, [parent[key]] * 400])))


def try_record(chance):
    document = json.loads(TEXT)
    damage_a_value(document, chance)
    try:
        record = parse_record(
            damaged_bytes(TEXT, chance) if chance.random() < 0.3 else json.dumps(document).encode()
        )
        # The checksum is put right, as by someone who edits the cards on purpose.
        digest = card_set_from_json(pinned_json(record.cards)).digest
        verify(record.model_copy(update={"cards_digest": digest}))
    except RecordError:
        return "refused"
    return "read"


@pytest.mark.parametrize("attempt", [try_card_set, try_record])
def test_a_damaged_file_is_read_or_refused(attempt):
    outcomes = Counter(attempt(Random(seed)) for seed in range(200))
    assert min(outcomes["read"], outcomes["refused"]) >= 5


if __name__ == "__main__":
    import resource
    import signal

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    tally = Counter()
    for seed in range(int(sys.argv[1])):
        for attempt in (try_card_set, try_record):
            signal.alarm(10)  # This ends the process.
            try:
                tally[attempt.__name__, attempt(Random(seed))] += 1
            except Exception as error:
                print(f"{attempt.__name__}, seed {seed}: {error!r:.200}", flush=True)
                tally["crashed"] += 1
    print(dict(tally))
    sys.exit(bool(tally["crashed"]))
