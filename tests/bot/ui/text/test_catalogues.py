"""Every language is complete, well formed, and in its own script."""

import re
from collections import Counter

import pytest
from fluent.syntax import ast

from bot.ui.text import Language, words_in
from engine import standard_set
from tests.bot.ui.text.catalogues import CHINESE, HAN, TRANSLATED, entries, messages

# Each language is offered under its own name.
LANGUAGE_NAMES = {f"choice-{language}" for language in Language}
LATIN_WORDS = {"AI", "ai", "Discord", "Elo", "ID", "KB", "TOML", "UTC"}
# These older encodings hold one script each.
ENCODINGS = {Language.SIMPLIFIED: "gb2312", Language.TRADITIONAL: "cp950"}
# Big5 has the single characters too, as rare words of their own.
NOT_IN_TAIWAN = "后 里 么 于 并 几 服務器 私信 設置 子區 消息 默認 用戶 菜單 信息 網絡"


def prose(language):
    return {name: message.text for name, message in messages(language).items() if name not in LANGUAGE_NAMES}


def foreign_characters(text, language):
    return [letter for letter in HAN.findall(text) if not letter.encode(ENCODINGS[language], "ignore")]


@pytest.mark.parametrize("language", Language)
def test_every_line_parses(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []


@pytest.mark.parametrize("language", Language)
def test_no_id_is_defined_twice(language):
    counts = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ast.Message))
    assert [name for name, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_language_has_the_same_messages(language):
    assert set(messages(language)) == set(messages(Language.ENGLISH))


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_shows_the_same_variables_and_invents_none(language):
    english = messages(Language.ENGLISH)
    differing = [
        name
        for name, message in messages(language).items()
        if name in english
        and not (message.printed == english[name].printed and message.variables <= english[name].variables)
    ]
    assert differing == []


@pytest.mark.parametrize("language", Language)
def test_every_message_formats_with_its_bold_and_code_closed(language):
    for name, message in messages(language).items():
        for number in (0, 1, 2):
            text = words_in(language)(name, **dict.fromkeys(message.variables, number))
            for line in text.splitlines():
                assert line.count("**") % 2 == line.count("`") % 2 == 0, name


@pytest.mark.parametrize("language", CHINESE)
def test_no_bold_ends_between_punctuation_and_a_letter(language):
    """There CommonMark, and so perhaps a Discord client, shows the asterisks."""
    broken = [
        name
        for name, text in prose(language).items()
        for bold in re.finditer(r"\*\*(.+?)\*\*(?=(.?))", text)
        if bold[1][-1] in "，。：；！？）”」" and bold[2].isalnum()
    ]
    assert broken == []


@pytest.mark.parametrize("language", CHINESE)
def test_messages_and_card_names_keep_to_their_script(language):
    texts = prose(language) | {card.id: words_in(language).name(card) for card in standard_set()}
    found = {name: foreign_characters(text, language) for name, text in texts.items()}
    assert {name: letters for name, letters in found.items() if letters} == {}


def test_traditional_follows_taiwan_usage():
    texts = prose(Language.TRADITIONAL)
    assert [(name, word) for name in texts for word in NOT_IN_TAIWAN.split() if word in texts[name]] == []


@pytest.mark.parametrize("language", CHINESE)
def test_no_english_is_left(language):
    left = {}
    for name, text in prose(language).items():
        # A command may be followed by its English name.
        outside_code = re.sub(r"`[^`]*`(（[a-z -]+）)?|/fadao", "", text)
        if english := set(re.findall(r"[A-Za-z]{2,}", outside_code)) - LATIN_WORDS:
            left[name] = english
    assert left == {}


@pytest.mark.parametrize("language", CHINESE)
def test_punctuation_after_chinese_is_full_width(language):
    texts = {name: re.sub(r"`[^`]*`", "", text) for name, text in prose(language).items()}
    assert [name for name, text in texts.items() if re.search(HAN.pattern + r"[,.;:!?()]", text)] == []
