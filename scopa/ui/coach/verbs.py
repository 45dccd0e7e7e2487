"""Every `coach.NAME` verb."""

from scopa.ui.coach import advice, fingerprint, honesty, peek, practice, progress_page, puzzling, reviewing

_MODULES = (advice, fingerprint, honesty, peek, practice, progress_page, puzzling, reviewing)
VERBS = {name: verb for module in _MODULES for name, verb in module.VERBS.items()}
