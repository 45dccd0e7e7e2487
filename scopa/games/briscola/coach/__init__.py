"""What the coach knows of Briscola. See `scopa.coach.advisor.Advisor`."""

from scopa.coach.advisor import Scale
from scopa.games.briscola.coach.counting import count, share_names, shares
from scopa.games.briscola.coach.explain import reasons

__all__ = ["SCALE", "count", "reasons", "share_names", "shares"]

# A card point handed over moves the lead by two, so a blunder is about an ace given away.
SCALE = Scale(inaccuracy=3, mistake=8, blunder=18)
