"""`fadao doctor`: find out why the bot would not run."""

import logging

from bot.cli.operating import print_findings


def doctor() -> None:
    """Check the settings, the database, the card sets and the login. Changes nothing."""
    from bot.hosting.doctor import findings

    logging.getLogger("discord").setLevel(logging.ERROR)  # The findings say it better.
    print_findings(findings())
