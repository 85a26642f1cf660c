"""`fadao init`: from nothing to a checked `.env` and an invite link."""


def init() -> None:
    """Ask for the bot's token, save it in .env, check it, and say what is left to do."""
    from bot.cli.first_setup import set_up  # Slow to import.

    set_up()
