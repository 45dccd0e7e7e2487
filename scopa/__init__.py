"""Settebello: Scopa, Scopone and Briscola at a courtyard table."""
