"""Tables and club activities are stored documents. This package locks, changes and commits them."""
