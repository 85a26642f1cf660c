"""Running the bot as a process: settings, logs, login, stopping and checks."""
