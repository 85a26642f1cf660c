"""For a hosting panel that runs one file. With no arguments it starts the bot."""

import sys

from bot.cli import main

if __name__ == "__main__":
    sys.argv[1:] = sys.argv[1:] or ["run"]
    main()
