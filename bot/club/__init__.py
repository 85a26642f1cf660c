"""The queue, game nights and leagues share these modules."""
