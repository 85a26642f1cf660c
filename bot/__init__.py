"""The application: command line, settings, client, tables, storage, screens, pictures and text."""
