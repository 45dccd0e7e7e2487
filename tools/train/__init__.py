"""Trains the computer players' nets. Needs the `train` extra."""
