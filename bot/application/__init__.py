"""The running bot: its parts joined, and its Discord client."""
