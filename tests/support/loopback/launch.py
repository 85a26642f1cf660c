"""Run the `fadao` command against the loopback server."""

from bot.cli import main
from tests.support.loopback.redirect import redirect

if __name__ == "__main__":
    redirect()
    main()
