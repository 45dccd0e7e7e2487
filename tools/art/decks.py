"""Gathers each deck's pictures under their file names."""

from . import aces, backs, courts, french, kings, knaves, knights, pips, suits
from .pen import card

_ITALIAN = {
    "d": (aces.coins, pips.coins, knaves.coins, knights.coins, kings.coins),
    "c": (aces.cups, pips.cups, knaves.cups, knights.cups, kings.cups),
    "s": (aces.swords, pips.swords, knaves.swords, knights.swords, kings.swords),
    "b": (aces.cudgels, pips.cudgels, knaves.cudgels, knights.cudgels, kings.cudgels),
}


def italian_deck() -> dict[str, str]:
    files = {"back.svg": card(backs.italian())}
    for suit, (ace, numbered, knave, knight, king) in _ITALIAN.items():
        faces = [ace(), *map(numbered, range(2, 8)), knave(), knight(), king()]
        files |= {f"{value}{suit}.svg": card(face) for value, face in enumerate(faces, 1)}
        files[f"suit-{suit}.svg"] = suits.badge(suit)
    return files


def french_deck() -> dict[str, str]:
    files = {"back.svg": card(backs.french())}
    for suit in "dcsb":
        for value in range(1, 11):
            draw = french.number_card if value < 8 else courts.court_card
            files[f"{value}{suit}.svg"] = card(draw(value, suit))
        files[f"suit-{suit}.svg"] = french.badge(suit)
    return files
