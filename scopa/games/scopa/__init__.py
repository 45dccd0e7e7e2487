"""Scopa and Scopone."""
