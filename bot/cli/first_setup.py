"""`fadao init` asks these questions."""

import asyncio
import logging
import sys
from collections.abc import Callable

import typer

from bot.cli.operating import fail, failing_on, print_findings
from bot.hosting.doctor import findings
from bot.hosting.login import TOKEN_STEPS, LoginProblem, TokenRefused, Unreachable, account_of
from bot.runtime.env_file import set_values
from bot.runtime.proxy import as_proxy
from bot.runtime.setting_values import as_token, bare
from bot.runtime.settings import ENV_FILE, SettingsError, load_settings

_TOKEN, _PROXY = "DISCORD_TOKEN", "FADAO_PROXY"


def set_up() -> None:
    logging.getLogger("discord").setLevel(logging.ERROR)  # The findings say it better.
    if ENV_FILE.is_dir():
        fail(f"{ENV_FILE} is a folder here, and the settings need that name. Start in another folder.")
    typer.echo(f"The bot needs its token from Discord:\n{TOKEN_STEPS}")
    if not _settle_token_and_proxy():
        fail("When that is mended, `fadao doctor` checks again and prints the invite link.", status=1)
    print_findings(findings())
    typer.echo("Start the bot with `fadao run`, open the invite link, and type /fadao in your server.")


def _settle_token_and_proxy() -> bool:
    """Return whether Discord accepted the token. The token is saved unless Discord refused it."""
    typed = _ask_token(may_keep=_has_token())
    while True:
        try:
            asyncio.run(account_of(load_settings(instead=typed)[0]))
        except SettingsError as error:
            _save(typed)
            fail(error)
        except TokenRefused:
            typer.echo("Discord refused that token. Choose Reset Token again, and copy the new one.")
            typed |= _ask_token(may_keep=False)
        except LoginProblem as problem:
            typer.echo(str(problem))
            # Discord shows a token only once, so it must not be lost to Ctrl+C at the next question.
            _save({name: typed[name] for name in typed.keys() & {_TOKEN}})
            question = "A proxy to try, such as http://127.0.0.1:7890, or none (Enter gives up)"
            if not isinstance(problem, Unreachable) or not (
                proxy := _ask(question, _PROXY, as_proxy, optional=True)
            ):
                return False
            typed[_PROXY] = proxy
        else:
            _save(typed)
            return True


def _has_token() -> bool:
    try:
        return load_settings()[0].discord_token is not None
    except SettingsError:
        return False


def _ask_token(*, may_keep: bool) -> dict[str, str]:
    question = (
        "Paste it and press Enter; it will not show" + may_keep * " (Enter alone keeps the present one)"
    )
    token = _ask(question, _TOKEN, as_token, optional=may_keep)
    return {_TOKEN: as_token(token)} if token else {}


def _ask(question: str, name: str, check: Callable[[str], object], *, optional: bool) -> str:
    while True:
        # If the input is a pipe, hiding it would read from the terminal instead.
        answer = typer.prompt(
            question, "", show_default=False, hide_input=name == _TOKEN and sys.stdin.isatty()
        )
        answer = bare(bare(answer).removeprefix(f"{name}="))
        try:
            if answer:
                check(answer)
            if answer or optional:
                return answer
        except ValueError as cause:
            typer.echo(f"That {cause}.")


def _save(values: dict[str, str]) -> None:
    if values:
        with failing_on(OSError, f"{ENV_FILE.absolute()} cannot be written: "):
            set_values(ENV_FILE, values)
        typer.echo(f"Saved {' and '.join(values)} in {ENV_FILE.absolute()}.")
