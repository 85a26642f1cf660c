import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.cards import festival_set, parse_card_set, standard_toml


def cards(*arguments):
    return CliRunner().invoke(app, ["cards", *map(str, arguments)], catch_exceptions=False)


def test_export_prints_the_standard_set():
    assert cards("export").stdout_bytes == standard_toml().encode()


def test_an_exported_file_passes_the_check(tmp_path):
    assert cards("export", tmp_path / "set.toml").exit_code == 0
    checked = cards("check", tmp_path / "set.toml")
    assert (checked.exit_code, "is playable" in checked.stdout) == (0, True)


def test_export_says_that_it_writes_toml_under_any_other_name(tmp_path):
    assert cards("export", tmp_path / "a.TOML").stderr == ""
    exported = cards("export", tmp_path / "set.csv")
    assert (exported.exit_code, "TOML text" in exported.stderr, "set.toml" in exported.stderr) == (
        0,
        True,
        True,
    )


def test_check_points_out_an_emblem_that_has_no_drawing(tmp_path):
    (file := tmp_path / "set.toml").write_text(standard_toml(), encoding="utf-8")
    assert "Note" not in cards("check", file).stdout

    file.write_text(standard_toml().replace('emblem = "gourd"', 'emblem = "gord"'), encoding="utf-8")
    checked = cards("check", file)

    assert checked.exit_code == 0
    assert 'there is no emblem "gord". Did you mean "gourd"?' in checked.stdout


def test_export_replaces_a_file_only_when_forced(tmp_path):
    file = tmp_path / "set.toml"
    file.write_text("mine")
    refused = cards("export", file)
    assert (refused.exit_code, "already exists" in refused.stderr, file.read_text()) == (1, True, "mine")
    cards("export", file, "--force")
    assert file.read_bytes() == standard_toml().encode()


def test_check_names_the_card_the_field_and_the_cause(tmp_path):
    (tmp_path / "set.toml").write_text('name = "Mine"\n[[market]]\nname = "Fan"\npower = "much"')
    checked = cards("check", tmp_path / "set.toml")
    assert checked.exit_code == 1
    assert 'market card 1 (Fan), power: "much" is not a whole number' in checked.stderr


@pytest.mark.parametrize("command", ["check", "export"])
@pytest.mark.parametrize("path", [".", "missing/set.toml"])
def test_a_path_that_is_no_file_gets_a_message(tmp_path, command, path):
    failed = cards(command, tmp_path / path)
    assert (failed.exit_code, str(tmp_path) in failed.stderr) == (1, True)


def test_export_starts_from_either_shipped_set_and_names_them_to_one_who_asks_for_another():
    assert parse_card_set(cards("export", "--cards", "Ghost-Festival").stdout).digest == festival_set().digest
    refused = cards("export", "--cards", "festival")
    assert refused.exit_code == 2
    assert "standard or ghost-festival" in refused.output


def test_check_lists_every_error_of_every_sort(tmp_path):
    typos = "".join(f'[[market]]\nname = "Card {n}"\npower = "lots"\nprice = 9\n' for n in range(9))
    others = '[[ghost]]\nid = "yaksha"\nward = 500\n'
    others += '[[hero]]\nid = "ge-hong"\naccepts = "cheese"\neffects = "choose"\n'
    (file := tmp_path / "mine.toml").write_text(f'name = "A"\nextend = "standard"\n{typos}{others}')

    outcome = CliRunner().invoke(app, ["cards", "check", str(file)])

    assert (outcome.exit_code, outcome.stderr.count("\n- ")) == (1, 12)
    for cause in ("(Card 8), power", "500 is too large", '"cheese" is no kind', '"choose" needs two'):
        assert cause in outcome.stderr


def test_check_prints_each_rule_in_the_chosen_language(tmp_path):
    (file := tmp_path / "mine.toml").write_text(
        'name = "A"\nextend = "standard"\n'
        '[[market]]\nid = "whisk"\neffects = "prepare 2"\nflavour = "Dust flees."'
    )
    english, chinese = (
        CliRunner().invoke(app, ["cards", "check", str(file), "--rules", *more]).stdout
        for more in ([], ["--language", "zh-cn"])
    )
    assert "(whisk)\n    When spent: draw 2 more next turn.\n    Dust flees.\n" in english
    assert "下回合多抽 2 张牌" in chinese
