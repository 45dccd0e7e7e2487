"""Grades, puzzles, exercises, checks on the deal, and history. Knows no game."""
