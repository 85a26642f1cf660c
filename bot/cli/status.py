"""`fadao status`: for a host, a monitor or Docker's health check."""

import time

from bot.cli.operating import print_findings, settings_or_exit


def status() -> None:
    """Say whether the running bot is well. Exits with 0 if it is, and with 1 if not."""
    from bot.hosting.status import findings

    print_findings(findings(settings_or_exit().fadao_database.absolute(), time.time()))
