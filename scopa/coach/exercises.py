"""Rounds played apart from any match: the daily deal, and a deal played again from the other side."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from hashlib import sha256
from itertools import count

from scopa.coach.patience import unhurried
from scopa.core.game import Game
from scopa.core.rules import Rules
from scopa.core.thinking import Thinking
from scopa.match.match import Match, usual_players
from scopa.match.shuffle import Deal

DAILY, SWAP = "daily", "swap"
DAILY_LEVEL = "strong"
"""It needs no clock, so everyone meets the same opponent on any device."""


def daily_tables(games: Mapping[str, Game]) -> dict[str, tuple[Game, Rules]]:
    """The first preset of each family."""
    tables: dict[str, tuple[Game, Rules]] = {}
    for game in games.values():
        for rules in game.presets.values():
            tables.setdefault(game.family(rules), (game, rules))
    return tables


def daily(game: Game, rules: Rules, day: date) -> Match:
    """The day's deal. It rests on SHA-256 alone, so that no release or Python changes it."""
    name = f"settebello daily {game.family(rules)} {day.isoformat()}"
    for attempt in count():
        places = {card: _digest(f"{name} {attempt} {card}") for card in game.deck(rules)}
        deck = tuple(sorted(places, key=places.__getitem__))
        if not game.misdeal(rules, deck):
            break
    deal = Deal(int(_digest(f"{name} dealer"), 16) % rules.seats, deck, _digest(f"{name} salt")[:32])
    match = Match.begin(game, rules, usual_players(rules.seats, DAILY_LEVEL), deal)
    seed = int(_digest(f"{name} seed")[:8], 16)
    return replace(match, seed=seed, exercise={"kind": DAILY, "date": day.isoformat()})


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def unplayed(match: Match, number: int) -> Match:
    """One round's deal, with no move made, as the start of a new match."""
    return Match.begin(match.game, match.rules, match.players, match.rounds[number].deal)


def par_move(match: Match) -> Thinking[Match]:
    """One more move of the round in which master takes the person's seat."""
    played = match.round
    seat = played.state.turn
    level = match.players[seat].level or "master"
    seed = match.move_seed(0, len(played.steps))
    decision = yield from unhurried(match.game.bot.think(played.view(seat), level, seed))
    return match.played(decision.move, decision.effort)


def lead(match: Match, seat: int, number: int = -1) -> int:
    return match.game.margin(match.rounds[number].state, match.rules.side(seat))


def swapped(match: Match, number: int, seat: int) -> Match:
    """The same deck with the deal one seat earlier, which gives `seat` the cards of the seat after it."""
    rules, deal = match.rules, match.rounds[number].deal
    notes = {
        "kind": SWAP,
        "seat": str(seat),
        "yours": str(lead(match, seat, number)),
        "theirs": str(lead(match, rules.after(seat), number)),
    }
    turned = deal._replace(dealer=rules.after(deal.dealer, -1))
    return replace(Match.begin(match.game, rules, match.players, turned), exercise=notes)


def swap_notes(match: Match) -> tuple[int, int, int] | None:
    """The seat that swapped, its lead the first time, and the lead then made with the cards it has now."""
    seat, yours, theirs = (_noted(match, key) for key in ("seat", "yours", "theirs"))
    if seat is None or yours is None or theirs is None or seat not in match.persons:
        return None
    return seat, yours, theirs


def daily_date(match: Match) -> date | None:
    notes = match.exercise or {}
    try:
        return date.fromisoformat(notes.get("date", "")) if notes.get("kind") == DAILY else None
    except ValueError:
        return None


def with_par(match: Match, par: int) -> Match:
    return replace(match, exercise={**(match.exercise or {}), "par": str(par)})


def par_of(match: Match) -> int | None:
    return _noted(match, "par")


def _noted(match: Match, key: str) -> int | None:
    """Notes are text, and an imported file may have put anything there."""
    text = (match.exercise or {}).get(key, "")
    return int(text) if re.fullmatch(r"-?[0-9]{1,3}", text) else None
