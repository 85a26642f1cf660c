"""Any code can decline a player's request by raising a `Refusal`."""


class Refusal(Exception):
    """Nothing changed. The player is told why in private, in the words of this catalogue message."""

    def __init__(self, message_id: str, /, **values: str | int) -> None:
        super().__init__(message_id)
        self.message_id = message_id
        self.values = values
