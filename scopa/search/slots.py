"""Where a position keeps each thing."""

RULES = 0  # the game's options, as it likes to pack them
SEATS = 1
SIDES = 2
DEALER = 3
TURN = 4
LEFT = 5  # moves still to be made in the round
STOCK = 6  # cards still to be dealt
TABLE = 7
HAND = 8  # by seat
PILE = 14  # by side
NOTES = 20  # by seat: what its moves have given away
SHOWN = 26  # cards that were turned up in a hand
GUESSED = 27  # whether the stock's order is only a guess
EXTRA = 28  # slots that each game names for itself
ORDER = 50  # the stock, whose last card is dealt first
