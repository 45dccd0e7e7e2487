"""Cards, moves, seats and the shapes that every game shares."""
