"""The interface as plain Python: it needs no browser and knows no game."""
