"""Matches, their timelines and their records. Knows no game."""
