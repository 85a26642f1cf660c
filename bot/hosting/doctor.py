"""`fadao doctor` makes these checks. None of them changes anything."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from bot.app import ACTIVITY_KINDS, MODES
from bot.hosting.card_sets import own_card_sets
from bot.hosting.findings import Finding, Severity, counted, first_few
from bot.hosting.login import NO_TOKEN, LoginProblem, account_of
from bot.hosting.portal import portal_findings
from bot.runtime.settings import Settings, SettingsError, load_settings
from bot.storage.checkup import examine
from bot.storage.copies import refuse_if_lost
from bot.storage.files import DatabaseProblem, check_sqlite, check_writable, migrations
from bot.storage.workload import GAME
from engine.cards import catalogue_of, standard_set


def findings() -> Iterator[tuple[str, Finding]]:
    """Yield each finding with its subject, as soon as it is known."""
    try:
        settings, warnings = load_settings()
    except SettingsError as error:
        yield from (("Settings", Finding(Severity.FAIL, line)) for line in str(error).splitlines())
        return
    yield "Settings", Finding(Severity.OK, "every value is well formed.")
    yield from (("Settings", Finding(Severity.NOTE, warning)) for warning in warnings)
    yield from (("Database", finding) for finding in _database(settings.fadao_database.absolute()))
    yield from (("Cards", finding) for finding in _card_sets(settings.fadao_card_sets))
    yield from (("Discord", finding) for finding in _login(settings))


def _database(path: Path) -> Iterator[Finding]:
    try:
        check_sqlite()
        check_writable(path)
        refuse_if_lost(path)
        if not path.exists():
            yield Finding(Severity.OK, f"{path} does not exist yet; the first start creates it.")
            return
        found = examine(path, ACTIVITY_KINDS, MODES)
    except DatabaseProblem as problem:
        yield Finding(Severity.FAIL, f"FADAO_DATABASE: {problem}")
        return
    counts = f"{found.stored[GAME]} games, {found.open[GAME]} open"
    yield Finding(Severity.OK, f"{path} passes SQLite's integrity check: format {found.format}, {counts}.")
    if 0 < found.format < (latest := len(migrations())):
        yield Finding(Severity.NOTE, f"the next start backs it up and upgrades it to format {latest}.")
    if others := {kind: count for kind, count in found.stored.items() if kind != GAME}:
        yield Finding(Severity.OK, f"it also holds {counted(others)}.")
    if found.owed:
        text = f"messages or work are still owed for {counted(found.owed)}. `fadao status` says since when."
        yield Finding(Severity.NOTE, text)
    for kind, names in found.damaged.items():
        text = f"damaged {kind}s: {len(names)} ({first_few(names)}). The rest goes on without them."
        yield Finding(Severity.FAIL, text)


def _card_sets(folder: Path | None) -> Iterator[Finding]:
    good, problems = own_card_sets(folder)
    yield Finding(Severity.OK, f"the standard set has {len(standard_set())} different cards.")
    for name, cards in good.items():
        yield Finding(Severity.OK, f"{name} has {len(catalogue_of(cards))} different cards.")
    yield from (Finding(Severity.FAIL, problem) for problem in problems)
    if folder is not None and not good and not problems:
        yield Finding(Severity.NOTE, f"FADAO_CARD_SETS: {folder} holds no .toml file.")


def _login(settings: Settings) -> Iterator[Finding]:
    if settings.discord_token is None:
        yield Finding(Severity.NOTE, f"the login was not tried. {NO_TOKEN}")
        return
    if settings.proxy is not None:
        yield Finding(Severity.NOTE, f"the proxy is {settings.proxy}, but for any host in NO_PROXY.")
    try:
        yield from portal_findings(asyncio.run(account_of(settings)))
    except LoginProblem as problem:
        yield Finding(Severity.FAIL, str(problem))
