"""This module holds the campaign's stored winning lines, which scripts/find_campaign_lines.py writes."""

import json
from pathlib import Path

from engine import Action, Verb

LINES = json.loads(Path(__file__).with_name("campaign-lines.json").read_text(encoding="utf-8"))


def winning_line(chapter_id, star=1):
    moves = LINES[f"{chapter_id} {star}"]
    return [Action(Verb(verb), place, tuple(paid), tuple(picks)) for verb, place, paid, picks in moves]
