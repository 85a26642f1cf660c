"""This benchmark measures how tall the bot's messages are on a phone."""
