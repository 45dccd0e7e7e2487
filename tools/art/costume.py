"""Hands, sleeves, legs and cloth, shared by the figures."""

from cmath import phase
from math import degrees

from .geometry import along, nodes, unit, written
from .palette import BROWN, GOLD, INK, SKIN, WHITE
from .pen import band, cuts, disc, dot, form, inked, line, patch, put, shape, tiled

ERMINE = tiled(
    13,
    16,
    *(
        patch(f"{x},{y}! {x + 1.4},{y + 4} {x},{y + 6}! {x - 1.4},{y + 4}", INK)
        for x, y in ((3, 1), (9.5, 9))
    ),
)


def brocade(colour: str = GOLD) -> str:
    """A fill of small four-petalled flowers."""
    petals = [dot(x, y, 1.15, colour) for x, y in ((4, 5.6), (7.2, 5.6), (5.6, 4), (5.6, 7.2))]
    return tiled(11, 11, *petals, turn=45)


def woven(fill: str) -> str:
    """Lays a patterned fill over whatever form it is put inside."""
    return patch("-200,-200! 400,-200! 400,400! -200,400!", fill)


def fist(skin: str = SKIN) -> str:
    """Closed about an upright shaft at the origin, with the wrist to the left."""
    back = shape("-14,-1! -9,-6 -3,-8.5 3,-7 4,7 -3,8.5 -9,7.5 -14,7!", skin)
    fingers = "".join(
        band(f"{x},{y + 0.5} {x + 7},{y}", 2.9, skin, 0.75)
        for x, y in ((-2.2, 6.4), (-2, 2.8), (-1.8, -0.8), (-1.4, -4.4))
    )
    return (
        back
        + fingers
        + patch("-10,-3 -6,-7 0,-8 0,-5 -5,-1", skin)
        + inked(0.9, shape("-9,-5.5! -4,-9.6 2,-10 4,-7.6 1,-6 -4,-4.4!", skin))
        + patch("-11,-2 -7,-6 -3,-6 -5,-1", skin)
    )


def palm(skin: str = SKIN) -> str:
    """Open and turned up under something that rests on the origin, with the wrist below left."""
    outline = (
        "-11,14! -12,7 -14,1 -13,-4 -10.5,-4 -9,0 -5,1.6! 2,.6 9,-1 14,-3 15.4,-.6 12,3.6 6,7.6 -1,10.5 "
        "-3.5,16!"
    )
    return shape(outline, skin) + line("1,3.6 8,2 14.6,-.8;1,6.4 6,5.2 11.6,3", 0.6)


def resting_hand(skin: str = SKIN) -> str:
    """Lying flat, with the wrist at the origin and the fingers to the right."""
    outline = "0,-4! 5,-5.6 10,-8.6 12.6,-7.6 9.6,-4.4! 17,-3.6 20,-1.6 19.6,1.6 17.6,4.4 14,6.2 6,5.6 0,4!"
    return shape(outline, skin) + line("11,-1.6 19.4,-.4;11,1 18.4,2.6;10.4,3.4 15.6,5.2", 0.6)


def _sleeve(shoulder: complex, elbow: complex, wrist: complex, colour: str, girth: float) -> str:
    up, out = unit(shoulder - elbow), unit(wrist - elbow)
    inward = unit(up + out)
    side = girth * (1j if (out / up).imag < 0 else -1j)
    behind, below = up * side, -out * side
    # The sharper the bend, the further from the elbow the two inner edges meet.
    crook = elbow + inward * girth * min(14, 13 / abs(up - out))
    outline = [
        (shoulder + behind * 8, True),
        ((shoulder + elbow) / 2 + behind * 8, False),
        (elbow + behind * 6.5, False),
        (elbow - inward * 7.5 * girth, False),
        (elbow + out * 6 + below * 6.8, False),
        (wrist + below * 4.4, True),
        (wrist - below * 4.4, True),
        (crook, True),
        (shoulder - behind * 8, True),
    ]
    creases = ";".join(
        written([(crook, False), (crook - inward * (8 + turn), False)]) for turn in (3.5j, -3.5j)
    )
    return form(written(outline), colour, cuts(creases, 1), shade=1.8)


def arm(joints: str, sleeve: str, puff: str | None, slash: str = GOLD, girth: float = 1) -> str:
    """A sleeve through shoulder, elbow and wrist, with a slashed puff and a white cuff."""
    shoulder, elbow, wrist = (at for at, _ in nodes(joints))
    marks = _sleeve(shoulder, elbow, wrist, sleeve, girth)
    cuff = shape("-4,-5.6! 1.5,-7! 2.6,0 1.5,7! -4,5.6!", WHITE)
    marks += put(cuff, wrist.real, wrist.imag, girth, degrees(phase(wrist - elbow)), ink=1)
    if puff:
        slashes = cuts("-4,0 8,0 20,0;-3,-4 8,-7.5 20,-4.6;-3,4 8,7.5 20,4.6", 3.2, slash)
        ball = form("-7,0 -2,-9.5 9,-12.5 21,-8! 21,8! 9,12.5 -2,9.5", puff, slashes, shade=1.4) + band(
            "21,-7.5 22,0 21,7.5", 2.4, GOLD
        )
        marks += put(ball, shoulder.real, shoulder.imag, girth, degrees(phase(elbow - shoulder)))
    return marks


def ruff() -> str:
    """A pleated collar about the origin."""
    outline = (
        "-8,-5! 0,-2 8,-5! 15,-5 16,0! 15,4 11,4.4! 9,8 5,7! 1,9.4 -2,7.4! -7,8.4 -9,5! -14,4.6 -15,1! -16,-4"
    )
    return inked(1, shape(outline, WHITE)) + line(
        "8,-3 16,0;6,-2 11,4.4;3,-1 5,7;-1,-1 -2,7.4;-5,-2 -9,5;-8,-3 -15,1", 0.6
    )


def belt(points: str, colour: str = BROWN) -> str:
    middle = along(points, 3)[1]
    return (
        band(points, 5, colour)
        + inked(1, disc(middle.real, middle.imag, 4, GOLD))
        + dot(middle.real, middle.imag, 1.5, colour)
    )


def legs(
    left: str, right: str, shoes: str, boots: bool = False, stripe: str | None = None, stride: float = 0
) -> str:
    """Standing from y = 180 to the ground; `stride` swings the free leg out by so many degrees."""
    straight = (
        "97,180! 121,180! 119,206 115,224 114.5,233 114,248 111,270 110,287! 101.5,287! 100.5,271 96.5,250 "
        "100,233 99,220"
    )
    eased = (
        "72,180! 97,180! 93,206 87,225 85.5,234 86,249 79,271 76.5,287! 68,287! 69,268 69,247 71.5,233 "
        "70.5,221"
    )
    shoe = form("-5,-2! 0,0 5,-2! 10,5 21,9.5 22,13! 6,13.5 2,11.5! 1,13.5! -6,13.5! -7,6", shoes, shade=1.2)
    shoe += inked(0.8, disc(7, 3.6, 2.3, GOLD))
    pair = []
    for outline, colour, x, seam in (
        (eased, left, 78, "84,182 79,222 77,250 72,286"),
        (straight, right, 107, "109,182 107.5,222 105,250 106,286"),
    ):
        inside = (cuts(seam, 5, stripe) if stripe else "") + cuts(f"{x - 3},222 {x + 1},227 {x + 5},223", 0.9)
        leg = form(
            outline, colour, inside, patch("50,246! 130,246! 130,300! 50,300!", shoes) * boots, shade=2.2
        )
        if boots:
            leg += put(form("-12,-6! 0,-4 12,-6! 9.5,7! 0,10! -9.5,7!", GOLD, shade=1.4), x - 1, 246)
        else:
            leg += band(f"{x - 6},235 {x},236.5 {x + 7},235", 2.4, GOLD) + inked(
                0.9, disc(x + (7 if x > 90 else -7), 236, 2.8, GOLD)
            )
        pair.append(leg)
    free = put(pair[0] + put(shoe, 72.3, 284, turn=-12 - stride, flip=True), -85, -185)
    return put(free, 85, 185 + stride / 3, turn=stride) + pair[1] + put(shoe, 105.7, 284)
