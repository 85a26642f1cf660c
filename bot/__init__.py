"""This package is the application, which brings the engine's game to Discord."""
