"""Each package here is one feature, with its model, workflow, store and screens."""
