"""Every `coach.NAME` verb."""

from scopa.ui.coach import advice, honesty, practice, progress_page, puzzling, reviewing

VERBS = advice.VERBS | reviewing.VERBS | puzzling.VERBS | practice.VERBS | honesty.VERBS | progress_page.VERBS
