"""How tall the bot's messages are on a phone."""
