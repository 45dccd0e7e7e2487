"""What the coach knows of Scopa and Scopone. See `scopa.coach.advisor.Advisor`."""

from scopa.coach.advisor import Scale
from scopa.games.scopa.coach.counting import count, share_names, shares
from scopa.games.scopa.coach.explain import reasons

__all__ = ["SCALE", "count", "reasons", "share_names", "shares"]

SCALE = Scale(inaccuracy=0.15, mistake=0.4, blunder=0.8)
