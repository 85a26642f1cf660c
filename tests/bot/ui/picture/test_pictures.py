from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.ui.picture import (
    SUFFIX,
    board_picture,
    canvas,
    card_picture,
    card_sheet,
    combinations_picture,
    hand_picture,
    legend_picture,
    replay_picture,
    score_chart,
)
from bot.ui.picture.art.icons import KIND_MARKS
from bot.ui.picture.lettering import can_draw, fit
from bot.ui.picture.parts import tags
from bot.ui.picture.parts.costs import payer_marks
from bot.ui.picture.samples import mid_game
from bot.ui.text import Language, symbol_legend, words_in
from bot.ui.text.legend import combinations_legend
from engine import CardSet, Verb, new_game, standard_set, view
from engine.cards import VOCABULARY, Ability, Effect, Kind, festival_set
from engine.cards.abilities import TRIGGERS
from engine.rules.targets import target_at
from engine.state import NO_BOONS, Boons, Ending

CARDS = standard_set()
NAMES = ["Player 1", "Player 2", "AI 1", "AI 2", "AI 3"]
ENGLISH = Language.ENGLISH
GHOST = min(CARDS.ghosts)
FOR_SALE = tuple(dict.fromkeys(card for card in CARDS.public_deck if card not in CARDS.ghosts))


@pytest.fixture(scope="module")
def table():
    """One stack of each sort: cleared, a bare king, ghosts on a king, a ghost on a fallen king."""
    stacks = ((), CARDS.kings[1:2], (CARDS.kings[2], GHOST, GHOST), (GHOST,))
    return replace(
        mid_game(CARDS),
        stacks=stacks,
        market=(None, *FOR_SALE[:4]),
        heroes_up=(True, False, True),
        boons=NO_BOONS,
        active=0,
        last_round=None,
    )


@pytest.fixture
def written(monkeypatch):
    """Each text drawn, with its type size, having checked that it is whole and on the picture."""
    sizes, write = {}, canvas.Canvas.write
    monkeypatch.setattr(tags, "_tag", tags._tag.__wrapped__)  # else a kept tag's amounts go unseen

    def checked(self, text, box, size, *rest):
        assert all(map(can_draw, text))
        assert 0 <= self.x + box.x * self.zoom <= self.image.width - box.width * self.zoom
        assert 0 <= self.y + box.y * self.zoom <= self.image.height - box.height * self.zoom
        if (text, box.width) not in sizes:
            mask, sizes[text, box.width] = fit(text, int(box.width), int(box.height), size)
            assert mask.width <= box.width
            assert mask.height <= box.height
        write(self, text, box, size, *rest)

    monkeypatch.setattr(canvas.Canvas, "write", checked)
    return sizes


def texts(written):
    return {text for text, _ in written}


def size_of(picture):
    with Image.open(BytesIO(picture)) as image:
        image.load()
        assert image.format == Image.registered_extensions()[f".{SUFFIX}"]
        return image.size


def test_hands_do_not_affect_the_board():
    game, _ = new_game(2, seed=4)
    boards = {board_picture(view(game, seat), NAMES, ENGLISH) for seat in (None, 0, 1)}
    player = game.players[0]
    cards = player.deck + player.hand
    player.hand, player.deck = tuple(sorted(cards[:5])), cards[5:]
    assert boards == {board_picture(view(game, 0), NAMES, ENGLISH)}


@pytest.mark.parametrize(
    "change",
    [
        {"active": 1},
        {"turn": 99},
        {"deck_count": 101},
        {"heroes_up": (True, True, True)},
        {"market": FOR_SALE[:5]},
        {"stacks": ((), CARDS.kings[1:2], (CARDS.kings[2], GHOST), (GHOST,))},
        {"stacks": ((), CARDS.kings[1:2], (GHOST, GHOST), (GHOST,))},
        {"seat_bonus": (0, 0, 9)},
        {"boons": Boons(discount=2)},
        {"boons": Boons(weaken=-2)},
        {"boons": Boons(reach=True)},
        {"boons": Boons(deliver=True)},
        {"boons": Boons(transmute=True)},
        {"last_round": Ending.DECK},
        {"ending": Ending.KINGS},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_public_fact_shows(table, change):
    assert board_picture(replace(table, **change), NAMES, ENGLISH) != board_picture(table, NAMES, ENGLISH)


@pytest.mark.parametrize("language", Language)
def test_the_standard_set_is_whole_and_legible_on_a_phone(table, written, language):
    board_picture(replace(table, stacks=tuple((king, GHOST) for king in CARDS.kings)), NAMES, language)
    board_picture(replace(table, last_round=Ending.DECK), NAMES, language)
    card_sheet(CARDS, language)
    score_chart([[1, 2]], NAMES, language)
    assert len(written) > len(CARDS)
    legend_picture(language)
    on_a_phone = {text: size * 360 / canvas.WIDTH for (text, _), size in written.items()}
    assert not {text: px for text, px in on_a_phone.items() if px < (10.8 if max(text) > "ÿ" else 8.4)}


@pytest.mark.parametrize("language", Language)
def test_the_festivals_names_are_whole_and_legible_on_a_phone(written, language):
    cards, words = festival_set(), words_in(language)
    seen = replace(mid_game(cards), stacks=tuple((king, min(cards.ghosts)) for king in cards.kings))
    assert len(board_picture(seen, NAMES, language)) <= 200_000
    card_sheet(cards, language)
    assert len(combinations_picture(language)) <= 200_000
    meanings = {line.split(" ", 1)[1] for line in combinations_legend(words)}
    wanted = {*map(words.name, cards), *meanings, words("set-ghost-festival")}
    assert wanted <= texts(written)
    on_a_phone = {text: size * 360 / canvas.WIDTH for (text, _), size in written.items() if text in wanted}
    assert not {text: px for text, px in on_a_phone.items() if px < (10.8 if max(text) > "ÿ" else 8.4)}


def test_the_most_crowded_board_keeps_its_names_and_its_budget(written):
    names = ["W" * 32, "鬱" * 32, "😀" * 32, "لاعب", "Player " * 4]
    crowded = replace(mid_game(CARDS, players=5), market=FOR_SALE[:10])
    picture = board_picture(crowded, names, ENGLISH)
    assert len(picture) <= 200_000
    assert {"WWWWW…", "鬱鬱鬱鬱鬱…", "Player 3", "Player 4"} <= texts(written)
    assert {CARDS[card].names.english for card in FOR_SALE[:10]} <= texts(written)


def test_a_ghost_shows_that_items_may_pay_while_a_boon_lets_them(table):
    def marks(boons):
        target = target_at(replace(table, boons=boons), Verb.EXORCISE, 3)
        return payer_marks(CARDS, CARDS[GHOST], target)

    assert marks(NO_BOONS) == []
    assert marks(Boons(transmute=True)) == [KIND_MARKS[Kind.ITEM], KIND_MARKS[Kind.ARTIFACT]]


def test_namesakes_are_told_apart_in_every_picture(table, written):
    names = ["Ann", "Ann", "\u3164"]
    for draw in (
        lambda: board_picture(table, names, ENGLISH),
        lambda: replay_picture(table, [()] * 3, names, ENGLISH),
        lambda: score_chart([[1]] * 3, names, ENGLISH),
    ):
        written.clear()
        draw()
        assert {"1. Ann", "2. Ann", "3. Player 3"} <= texts(written)


def changed(entry, fields):
    abilities = {
        key: tuple(Ability(key, *effect) for effect in fields[key]) for key in fields.keys() & TRIGGERS
    }
    return entry.model_copy(update=fields | abilities)


def edited(**changes):
    """The standard set with those fields changed on every card that has them."""

    def edit(entry):
        return changed(entry, {key: value for key, value in changes.items() if hasattr(entry, key)})

    groups = ("starter", "market", "ghost", "king", "hero")
    return CardSet(
        CARDS.file.model_copy(update={g: tuple(map(edit, getattr(CARDS.file, g))) for g in groups})
    )


def test_a_custom_set_at_the_limits(table, written):
    effects = tuple(Effect(kind, 99) for kind in ("gain", "weaken", "dread"))
    cards = edited(
        **dict.fromkeys(("power", "price", "ward", "points"), 99),
        name="W" * 24,
        zh="魑" * 24,
        emblem="",
        thunder=True,
        effects=effects,
        on_enter=effects,
        accepts=("item", "artifact", "gourd", "ruyi", "bell", "lamp"),
    )
    seen = replace(table, cards=cards, boons=Boons(weaken=-9))
    for language in (ENGLISH, Language.SIMPLIFIED):
        assert len(board_picture(seen, NAMES, language)) <= 200_000
        assert len(replay_picture(seen, [FOR_SALE[:5]] * 3, NAMES, language)) <= 200_000
    assert {"W" * 24, "魑" * 24, "99", "-99", "+99", "108"} <= texts(written)


@pytest.mark.parametrize("group", ["market", "ghost", "king", "hero"])
def test_the_board_tells_apart_every_effect_amount_and_trigger_of_every_kind_of_card(table, group):
    def board(**changes):
        entries = tuple(changed(entry, changes) for entry in getattr(CARDS.file, group))
        cards = CardSet(CARDS.file.model_copy(update={group: entries}))
        # Ghosts on every king, so that a king shows only on its lintel.
        stacks = tuple((king, GHOST) for king in CARDS.kings)
        return board_picture(replace(table, cards=cards, stacks=stacks), NAMES, ENGLISH)

    draw = Effect("draw")
    lists = [
        (),
        *((Effect(kind),) for kind in VOCABULARY),
        (Effect("draw", 2),),
        (draw,) * 2,
        (draw,) * 3,
    ]
    boards = [board(effects=effects) for effects in lists]
    if group == "ghost":
        boards += [board(effects=effects, on_enter=(draw,)) for effects in ((), (draw,))]
    assert len(set(boards)) == len(boards)


def test_a_hand_and_a_replay_show_what_a_card_does(table):
    sets = [edited(effects=(Effect(kind),)) for kind in ("draw", "banish")]
    assert len({hand_picture(cards, (0,), ENGLISH) for cards in sets}) == 2
    replays = [replay_picture(replace(table, cards=cards), [(0,)] * 3, NAMES, ENGLISH) for cards in sets]
    hands = [Image.open(BytesIO(replay)).crop((0, 960, 960, 1100)).tobytes() for replay in replays]
    assert hands[0] != hands[1]


def test_the_board_has_one_size_no_taller_than_wide_and_keeps_its_budget(table):
    views = [
        *(view(new_game(players, seed=1)[0]) for players in range(1, 6)),
        table,
        replace(table, market=FOR_SALE[:6]),
        replace(table, market=FOR_SALE[:10]),
        replace(table, market=(None,) * 5, stacks=((),) * 4, ending=Ending.KINGS),
    ]
    boards = [board_picture(seen, NAMES, ENGLISH) for seen in views]
    assert set(map(size_of, boards)) == {(960, 960)}
    assert max(map(len, boards)) <= 200_000


def test_any_hand_has_one_size_and_groups_copies_once_it_outgrows_a_row(written):
    hands = [hand_picture(CARDS, hand, ENGLISH) for hand in ((), (0,), (0,) * 5, (0,) * 31, FOR_SALE * 3)]
    assert len(set(map(size_of, hands))) == 1
    assert max(map(len, hands)) <= 200_000
    assert {"No cards in hand", "×31", "×3", *(CARDS[card].names.english for card in FOR_SALE)} <= texts(
        written
    )
    assert "×5" not in texts(written)


@pytest.mark.parametrize("language", Language)
def test_the_other_pictures_keep_their_budget(language):
    pictures = [
        legend_picture(language),
        replay_picture(mid_game(CARDS, players=5), [FOR_SALE[:5]] * 5, NAMES, language),
        score_chart([list(range(seat, 300, 5 + seat)) for seat in range(5)], NAMES, language),
        card_picture(CARDS, CARDS.kings[-1], language),
    ]
    assert max(map(len, pictures)) <= 200_000


def test_an_ordinary_board_or_replay_is_encoded_once_and_only_a_crowded_picture_again(monkeypatch):
    qualities, encode = [], canvas.encode
    monkeypatch.setattr(canvas, "encode", lambda *given: qualities.append(given[1]) or encode(*given))
    seen = mid_game(CARDS, players=5)
    board_picture(seen, NAMES, ENGLISH)
    replay_picture(seen, [seen.hand] * 5, NAMES, ENGLISH)
    assert len(qualities) == 2
    assert len(canvas.encode_lightly(canvas.Canvas(Image.effect_noise((960, 960), 40)))) <= 200_000
    assert len(qualities) > 3


def test_the_legend_is_square_and_says_all_that_its_text_form_says(written):
    assert size_of(legend_picture(ENGLISH)) == (960, 960)
    assert {line.split(" ", 1)[1] for line in symbol_legend(words_in(ENGLISH))} <= texts(written)


def test_a_replay_shows_every_hand(table, written):
    hands = [FOR_SALE[5:11], (), CARDS.starter_deck[:1]]
    size_of(replay_picture(table, hands, NAMES, ENGLISH))
    assert {CARDS[card].names.english for hand in hands for card in hand} <= texts(written)


def test_one_card_is_drawn_large(written):
    king = CARDS[CARDS.kings[0]]
    assert size_of(card_picture(CARDS, king.index, Language.TRADITIONAL))[0] > 600
    assert texts(written) == {king.names.traditional, str(king.cost), str(king.points), "19"}


@pytest.mark.parametrize("scores", [[[]], [[0]], [[3, 9], [4]], [list(range(s, 3000, 20)) for s in range(5)]])
def test_a_chart_names_each_final_score(scores, written):
    size_of(score_chart(scores, NAMES, ENGLISH))
    assert {str(line[-1] if line else 0) for line in scores} | {"Player 1"} <= texts(written)


def test_a_chart_s_axis_reaches_down_to_a_score_below_zero(written):
    score_chart([[-5, -900], [0, 30]], NAMES, ENGLISH)
    assert {"-1000", "0", "200"} <= texts(written)


def test_the_command_writes_a_board_a_hand_the_legend_and_the_sheet(tmp_path):
    outcome = CliRunner().invoke(app, ["pictures", str(tmp_path / "new"), "--language", "zh-TW"])
    assert outcome.exit_code == 0
    widths = {file.stem: size_of(file.read_bytes())[0] for file in (tmp_path / "new").iterdir()}
    assert widths.keys() == {"board-zh-TW", "hand-zh-TW", "cards-zh-TW", "legend-zh-TW"}


@pytest.mark.parametrize(
    ("arguments", "blamed"),
    [
        (["out", "--cards", "absent.toml"], "--cards"),
        (["out", "--cards", "file"], "--cards"),
        (["file"], "FOLDER"),
    ],
)
def test_the_command_explains_a_bad_argument(tmp_path, monkeypatch, arguments, blamed):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text("not a card set")
    outcome = CliRunner().invoke(app, ["pictures", *arguments])
    assert outcome.exit_code == 2
    assert blamed in outcome.output
    assert not (tmp_path / "out").exists()
