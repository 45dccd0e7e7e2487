"""The French suit signs and number cards."""

from .geometry import symmetric
from .ornament import flower, garland, sprig
from .palette import AMBER, GOLD, HEART, SPADE, STRAW, WHITE
from .pen import (
    around,
    cuts,
    document,
    dot,
    form,
    inked,
    paired,
    patch,
    pip,
    put,
    shape,
    shared,
)

_OUTLINES = {
    "d": symmetric("0,-54! 19,-25 41,0! 19,25 0,54!"),
    "c": symmetric("0,-24! 9,-39 25,-45 41,-37 46,-18 37,5 16,28 0,50!"),
    "s": symmetric("0,-52! 15,-31 36,-10 44,9 38,26 23,31 10,27 4,19! 8,37 18,50! 0,50!"),
    "b": symmetric(
        "0,-50 16,-43 22,-28 19,-17 13,-9! 28,-14 43,-7 48,9 41,25 26,31 12,26 4,16! 8,36 18,50! 0,50!"
    ),
}
_GLEAMS = {
    "d": "-4,-36 -15,-19 -29,-3",
    "c": "-21,-37 -34,-32 -38,-16",
    "s": "-10,-26 -28,-7 -36,10",
    "b": "-2,-43 -12,-38 -15,-26;-26,-7 -38,-2 -41,10",
}


def _colour(suit: str) -> str:
    return HEART if suit in "dc" else SPADE


def sign(suit: str) -> str:
    """About 100 units high."""
    return shared(form(_OUTLINES[suit], _colour(suit), cuts(_GLEAMS[suit], 3.6, "#ffffff8c"), shade=4))


def badge(suit: str) -> str:
    return document(64, 64, put(patch(_OUTLINES[suit], _colour(suit)), 32, 32, 0.59))


def _ace(suit: str) -> str:
    wreath = paired(sprig("100,258 138,246 166,218 178,180 176,146", 14, 0.85), about=100)
    inlay = inked(8, shape(_OUTLINES[suit], "none"), colour=GOLD) + inked(
        5.6, shape(_OUTLINES[suit], "none"), colour=_colour(suit)
    )
    rosette = around(8, cuts("0,-12 0,-21", 3.4, GOLD)) + put(flower(WHITE), 0, 0, 1.1, ink=0.6)
    great = form(_OUTLINES[suit], _colour(suit), inlay, shade=0) + put(rosette, 0, -3, 0.85)
    return (
        wreath
        + put(flower(), 100, 259, 1.1, ink=1)
        + put(garland(), 100, 56, 0.95)
        + pip(put(great, 100, 152, 1.3, ink=1.8))
    )


def number_card(value: int, suit: str) -> str:
    if value == 1:
        return _ace(suit)
    corners = [(x, y) for y in (58, 262) for x in (72, 128)]
    sides = [(72, 160), (128, 160)]
    scale, spots = {
        2: (0.86, [(100, 80), (100, 240)]),
        3: (0.76, [(100, 62), (100, 160), (100, 258)]),
        4: (0.64, [(x, y) for y in (114, 206) for x in (62, 138)]),
        5: (0.5, [*corners, (100, 160)]),
        6: (0.5, [*corners, *sides]),
        7: (0.48, [*corners, *sides, (100, 109)]),
    }[value]
    marks = "".join(pip(put(sign(suit), x, y, scale, 180 * (y > 200))) for x, y in spots)
    if value == 4:
        marks += around(2, put(garland(), 100, 40, 0.95), x=100, y=160)
    if (value, suit) == (7, "d"):
        marks = (
            put(dot(0, 0, 25, STRAW) + around(16, cuts("0,-26 0,-35", 2.6, AMBER)), 100, 109)
            + marks
            + put(garland(), 100, 211)
        )
    return marks
