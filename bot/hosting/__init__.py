"""This package runs the bot as a process, with its login, logs, backups and health checks."""
