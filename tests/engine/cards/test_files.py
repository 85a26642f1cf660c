"""These tests cover files as people save them."""

import itertools
import re
import tomllib
from importlib import resources

import pytest

from engine.cards import VOCABULARY, CardSetError, card_sets_in, parse_card_set, read_card_set
from engine.cards.reading.syntax import tables
from tests.engine.cards.example import EXAMPLE, PAGE, edited

DIGEST = parse_card_set(EXAMPLE).digest


def saved(folder, data, name="set.toml"):
    (folder / name).write_bytes(data)
    return folder / name


def test_the_page_explains_every_effect():
    assert [word for word in VOCABULARY if f"| `{word}" not in PAGE] == []


def test_valid_toml_keeps_every_string_as_it_is():
    pieces, valid = ("A", '"', "'", "\\", "\n", "#", "“"), 0
    for quote, parts in itertools.product(('"', "'", '"""', "'''"), itertools.product(pieces, repeat=3)):
        text = f"one = {quote}{''.join(parts)}{quote}\ntwo = {quote}Ｂig.Name{quote}\n"
        try:
            expected = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            continue
        valid += 1
        assert tables(text) == expected, text
    assert valid > 500


def test_ids_and_missing_names_are_derived():
    cards = parse_card_set(EXAMPLE + '[[starter]]\nname = "Bagua Coin"\npower = 9')
    assert [card.id for card in cards][:4] == ["bagua-coin-7", "bagua-coin-9", "whisk", "五雷符"]
    assert cards.by_id("五雷符").names[:3] == ("五雷符",) * 3
    assert cards.by_id("五雷符").accepts == {0, 1}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_encodings_load_the_same(tmp_path, encoding, mark, newline):
    data = (mark + EXAMPLE.replace("\n", newline)).encode(encoding)
    assert read_card_set(saved(tmp_path, data)).digest == DIGEST


@pytest.mark.parametrize(("encoding", "key"), [("gb18030", "zh"), ("big5", "zh_tw")])
def test_a_whole_set_in_an_older_chinese_encoding_loads_the_same(tmp_path, encoding, key):
    text = resources.files("engine.cards").joinpath("standard.toml").read_text(encoding="utf-8")
    other = "zh_tw" if key == "zh" else "zh"
    data = re.sub(rf"(?m)^{other} = .*$", "", text).encode(encoding, "ignore")
    assert read_card_set(saved(tmp_path, data)).digest == parse_card_set(data.decode(encoding)).digest


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[[market]]", "[[Market]]"),
        ("[[ghost]]", "【【ghost】】"),
        ("power = 8", "POWER　＝　８"),
        ("power = 8", 'power = "８"'),
        ("true", "True"),
        ('"artifact"', '"Artifact"'),
        ('"artifact"', "“法器”"),
        ('["draw 1"]', '"Draw１"'),
        ('["Bagua Coin"]', '["BAGUA coin"]'),
        ('["Bagua Coin"]', '["八卦铜钱"]'),
        ('["reveal 2", "gain 8"]', "［“reveal 2”，‘gain：8’］ ＃ it's new"),
        ('name = "Small', '```toml\nname = "Small'),
    ],
)
def test_spellings_load_the_same(old, new):
    assert parse_card_set(edited(old, new)).digest == DIGEST


def test_an_apostrophe_is_the_same_straight_or_curly():
    assert (
        parse_card_set(edited("Judge", "Hell’s Judge")).by_id("hell-s-judge").names.english == "Hell's Judge"
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("power = 8", "powr = 8", 'market card 1 (Whisk), powr: no such field here; did you mean "power"?'),
        (
            "ward = 9",
            "price = 9",
            'ghost card 1 (Trickster), price: no such field here; did you mean "ward"?',
        ),
        ("power = 8", "", "(Whisk), power: missing"),
        ("power = 8", "power = 0", "(Whisk), power: 0 is too small"),
        ("power = 8", "power = 8.5", "(Whisk), power: 8.5 is not a whole number"),
        ("power = 8", "power = true", "(Whisk), power: true is not a whole number"),
        ("power = 8", "power = 8\nPower = 9", "(Power = 9): given twice"),
        ('"artifact"', "artifact", "line 11 (kind = artifact): not a value"),
        ('"artifact"', '"artifcat"', 'kind: "artifcat" is no kind; did you mean "artifact"?'),
        ('name = "Whisk"', "", "market card 1, name: missing"),
        ("Whisk", "\u3164", "market card 1 (\u3164), name: missing"),
        ("Small temple", "", "name: is empty"),
        ("Small temple", " \u3164 ", "name: is empty"),
        ("Whisk", "W" * 25, "name: has 25 characters; at most 24"),
        ("Whisk", r"Whi\nsk", "name: holds a line break"),
        ("Whisk", "@everyone", 'name: holds "@"'),
        ("[[market]]\nzh", 'id = "a"\n[[market]]\nid = "A"\nzh', 'id: "a" already stands for market card 1'),
        ('["Bagua Coin"]', '["Bagua Con"]', 'no spendable card; did you mean "bagua coin"?'),
        ('["Bagua Coin"]', str(["item"] * 7), "accepts: has 7 entries"),
        ('["Bagua Coin"]', '["五雷符"]', "(五雷符), price: nothing can pay 12"),
        ("ward = 24", "ward = 41", "(North King), ward: nothing can pay 41"),
        ("draw 1", "drew 1", 'did you mean "draw"?'),
        ("draw 1", "draw 6", '"draw" takes an amount from 1 to 5'),
        ("gain 8", "gain", '"gain" takes an amount from 1 to 99'),
        ('"seal"', '"seal 2"', '(Trickster), on_enter: "seal" takes no amount'),
        ('"seal"', '"seal, seal, seal, seal"', "on_enter: has 4 effects"),
        ("copies = 8", "copies = 4", "starter, copies: 4 cards in all"),
        ("copies = 8", "copies = 21", "starter, copies: 21 cards in all"),
        ("stack = 4", "stack = 3", "each of the four stacks needs exactly one king"),
        ('[[hero]]\nname = "Judge"', '[[market]]\npower = 1\nname = "J"', "hero: the set needs at least 3"),
        ("\n", "\nsolo_turns = [9, 8, 10]\n", "solo_turns: needs 3 rising numbers"),
        ("\n", "\nseat_bonus = [0, 8]\n", "seat_bonus: must be a list of rows"),
        ("\n", "\nseat_bonus = [[0, 8], [0, 7]]\n", "seat_bonus: 2 rows are for 2 players"),
        ("\n", "\nformat = 4\n", "reads formats 1 to 3, not 4"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(old, new, message):
    with pytest.raises(CardSetError, match=re.escape(message)):
        parse_card_set(edited(old, new))


GHOSTS = '[[ghost]]\nname = "G"\nstack = 1\nward = 1\npoints = 1\ncopies = 30\n'
UNUSABLE = {
    "is empty": b"",
    "larger than 256 KB": b"#\n" * 200_000,
    "longer than 2000": b"a." * 2000,
    "line 1: a key or heading may be at most 8 parts deep": "".join(
        f"k{number}{'.a' * 900}=1\n" for number in range(130)
    ).encode(),
    "line 3: a key or heading may": ('a = """\n........."""\n[k' + '．"a"' * 8 + "]").encode(),
    "too deeply": b"a = " + b"[\n" * 5000,
    "save it as UTF-8": 'name = "Lün"'.encode("cp1252"),
    "211 distinct cards": (EXAMPLE + GHOSTS * 200).encode(),
    "322 cards in all": (EXAMPLE + GHOSTS * 10).encode(),
    "2 cards for sale": EXAMPLE.replace("copies = 12", "").replace("copies = 4", "").encode(),
}


@pytest.mark.parametrize("message", UNUSABLE)
def test_a_file_past_a_limit_is_refused(tmp_path, message):
    with pytest.raises(CardSetError, match=message):
        read_card_set(saved(tmp_path, UNUSABLE[message]))


def test_a_folder_lists_its_sets_and_its_broken_files(tmp_path):
    for name, text in {"a.toml": EXAMPLE, "B.TOML": "", "notes.txt": "", "._a.toml": ""}.items():
        saved(tmp_path, text.encode(), name)
    found = card_sets_in(tmp_path)
    assert (sorted(found), found["a"].digest, type(found["B"])) == (["B", "a"], DIGEST, CardSetError)
    with pytest.raises(CardSetError, match="cannot read the folder"):
        card_sets_in(tmp_path / "missing")


@pytest.mark.parametrize(
    ("encoding", "name"), [("gb18030", "宝葫芦"), ("big5", "八卦銅錢"), ("utf-8", "宝葫芦")]
)
def test_a_single_chinese_name_is_read_rightly_or_refused(tmp_path, encoding, name):
    text = EXAMPLE.replace('zh = "八卦铜钱"', "").replace("五雷符", name)
    try:
        outcome = read_card_set(saved(tmp_path, text.encode(encoding))).digest
    except CardSetError as error:
        outcome = str(error)
    assert outcome == parse_card_set(text).digest or (encoding != "utf-8" and "save it as UTF-8" in outcome)


def test_a_western_accent_does_not_pass_for_a_hanzi(tmp_path):
    text = EXAMPLE.replace("八卦铜钱", "Coin").replace("五雷符", "Dämon")
    with pytest.raises(CardSetError, match="save it as UTF-8"):
        read_card_set(saved(tmp_path, text.encode("cp1252")))
