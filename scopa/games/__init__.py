"""One folder a game, with the same module names in each."""
