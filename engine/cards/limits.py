"""What a card set file may hold. docs/card-sets.md states the same numbers."""

FILE_BYTES = 256 * 1024
LINE_LENGTH = 2000
DISTINCT_CARDS = 200
PUBLIC_DECK = 300
STARTER_DECK = 20
FULL_HAND = 5
LEAST_FOR_SALE = 5
SEATS = 5
EFFECTS_PER_TRIGGER = 3
ACCEPTS = 6
SOLO_THRESHOLDS = 3
SOLO_TURNS = 999
EXTENDING_FILES = 5

SET_NAME_LENGTH = 40
EXTEND_LENGTH = 100
TEXT_LENGTHS = {"name": 24, "zh": 24, "zh_tw": 24, "id": 40, "emblem": 40, "pinyin": 80}
