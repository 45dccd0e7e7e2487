"""The four Italian suit signs, each drawn about the origin."""

from .geometry import symmetric
from .ornament import oak_leaf
from .palette import AMBER, BLUE, BLUSH, BROWN, GOLD, GREEN, LIME, RED, SKY, STRAW, WHITE
from .pen import (
    around,
    band,
    cuts,
    disc,
    document,
    dot,
    form,
    inked,
    line,
    oval,
    paired,
    patch,
    put,
    shape,
    shared,
    stitches,
)


def _sun_face() -> str:
    half = (
        dot(11, 5, 4.4, BLUSH, 0.55)
        + cuts("2.5,-7 8,-10.5 14,-7;3.5,-2.5 8,-5.4 13,-2.4", 1.7)
        + dot(8, -2.6, 2.2)
    )
    lips = shape("-6.5,9.5! -2,9 0,9.6! 2,9 6.5,9.5! 0,13.4", RED)
    return disc(0, 0, 20.5, STRAW) + paired(half) + line("-2,-4 -3.2,4 0,5.6 3.2,4.2", 1.1) + inked(0.7, lips)


def coin(field: str = "#e8921a") -> str:
    """A sun in a beaded rim, of radius 50."""
    rays = around(8, shape("-6.5,-18! 0,-40! 6.5,-18!", STRAW))
    flames = around(8, shape("2,-19! 8,-26 10,-31 15,-36! 15.5,-29 13,-23 13,-14!", GOLD))
    rim = around(4, around(7, dot(0, -45.2, 1.7, BROWN)))
    gleam = cuts("-43,-21 -33,-34 -19,-44", 2.4, WHITE)
    return shared(
        disc(0, 0, 50, GOLD),
        rim,
        gleam,
        inked(1.3, disc(0, 0, 40.5, field)),
        inked(0.9, flames, rays, colour=BROWN),
        inked(1.2, _sun_face()),
    )


def cup(body: str = RED, lid: str = GREEN) -> str:
    """A lidded cup, 100 high and 64 wide; the hand goes at (0, 28)."""
    lobes = paired(cuts("5,-2 5,9 2,20;15,-2 13,9 5,20;25,-2 20,10 8,20", 3.2, GOLD))
    ribs = paired(cuts("2,-41 6,-33 7,-24;5,-41 15,-33 19,-24", 2.2, STRAW))
    return shared(
        form(symmetric("0,16! 6,17! 3.5,24 4,34 9,40 19,44! 0,46!"), GOLD, shade=1.6),
        form(symmetric("0,44 20,43! 22.5,49! 0,51"), lid, shade=0),
        oval(0, 28, 8.5, 4, body),
        form(symmetric("0,-22! 26,-22! 24,-13 28,-4! 23,10 10,19 0,20"), body, lobes, shade=3),
        form(symmetric("0,-20! 27,-21! 25,-13 28,-4! 0,-1"), GOLD, paired(dot(17, -11, 2.4, lid)), shade=2.5),
        inked(1, shape("0,-16! 5.5,-10! 0,-4! -5.5,-10!", body)),
        form(symmetric("0,-42 7,-40 15,-34 24,-30 28,-23! 0,-23!"), lid, ribs, shade=2),
        shape(symmetric("0,-25 27.5,-26! 30,-23.4 27.5,-20.4! 0,-18.6"), GOLD),
        stitches("-25,-23 0,-21.8 26,-23", 1.7, 4.3),
        shape(symmetric("0,-53! 4.6,-46 2,-42! 7,-39.5! 0,-39"), GOLD),
    )


def sword(length: float, breadth: float = 9) -> str:
    """Points up from its grip at the origin; the tip is at -length and the pommel ends at 20."""
    waist = breadth * 0.8
    edge = f"0,{-length}! {waist},{22 - length} {breadth},{-length * 0.55} {waist},-26 {breadth},-13! 0,-13!"
    light = patch(f"0,{-length}! -20,{-length}! -20,0! 0,0!", SKY)
    gleam = cuts(f"{-breadth * 0.4},{24 - length} {-breadth * 0.45},-34", 1.6, WHITE)
    guard = symmetric("0,-21! 5,-16 12,-15 17,-19 21,-16 19,-10 11,-8.5 5,-9 0,-6!")
    return shared(
        form(symmetric(edge), BLUE, light, gleam, line(f"0,{-length} 0,-14"), shade=0),
        form(
            symmetric("0,-10! 3.4,-10! 4.6,0 3.2,11! 0,11!"),
            RED,
            line("-5,-2 5,-5;-5,3 5,0;-5,8 5,5", 1.1, GOLD),
            shade=0,
        ),
        form(guard, GOLD, shade=1),
        dot(0, -13, 2.2, RED),
        shape(symmetric("0,9.5 4,10.5 6.4,14.5 4,18.5 0,21!"), GOLD),
        dot(0, 14.6, 1.7, AMBER),
    )


def sawn_end() -> str:
    """End grain, 20 units across."""
    return shared(oval(0, 0, 10, 4.6, STRAW), inked(0.5, oval(0, 0, 6, 2.5, "none")), line("-2,0 2,0", 0.7))


def cudgel(colour: str = GREEN, leafy: bool = True) -> str:
    """A lopped branch, 140 long, thick end up; the hand goes at (0, 52)."""
    outline = (
        "-4.5,68! -4,48 -6,34 -5.5,22! -12,13! -8,9! -6.5,11! -6.5,-4 -9.5,-14 -9,-25! -17,-37! -12,-41! "
        "-10,-38! "
        "-10.5,-52 -12.5,-68! 13.5,-62! 12,-53 13.5,-45 10.5,-36 9.5,-22! 12,-26! 16.5,-20! 8.5,-8! 6,10 "
        "5.5,28 7.5,37 5,46 5.5,68! 0,70"
    )
    grain = cuts(
        "-3,-59 -4,-46 -2,-30;3,-58 2,-52 2,-40;8,-50 5,-45 7,-38;4,-34 2,-20 3,-8;-4,-20 -5,-14 -2,-6;"
        "-1,-2 0,8 -1,20;2,28 1,38 2,60",
        1.2,
    )
    gleam = cuts("-8,-61 -7,-48 -6,-32;-3.4,-4 -3,6 -3,18;-2.6,30 -2,42 -2,60", 1.8, STRAW)
    cut = sawn_end()
    ends = (
        put(cut, 0.5, -65, 1.33, 13, ink=1)
        + put(cut, -14.5, -39, 0.37, -40, ink=1)
        + put(cut, 14.3, -23, 0.4, 54, ink=1)
        + put(cut, -10, 11, 0.3, -45, ink=1)
    )
    green = LIME if colour == GREEN else GREEN
    leaves = put(oak_leaf(green), 4, 22, 0.85, 26, ink=1) + put(
        oak_leaf(green), -5, 42, 0.75, -30, True, ink=1
    )
    return shared(leaves * leafy, form(outline, colour, gleam, grain, shade=2), ends)


def badge(suit: str) -> str:
    """The sign reduced to a silhouette that reads at 12 px."""
    blade = shape(symmetric("0,-40! 8.5,-27! 8.5,12! 0,12!"), BLUE) + line("-2,-25 -2,8", 3, SKY)
    hilt = band("0,16 0,32", 6, RED, 2.5) + band("-15,14 15,14", 5.5, GOLD, 2.5)
    club = shape(
        "-6,36! -8,14! -18,6! -14,0! -10,1! -15,-26! 15,-26! 13,-12! 18,-14! 21,-7! 11,2! 6,36!",
        GREEN,
    )
    goblet = symmetric("0,-21! 24,-21! 22,-5 13,6 5,11! 5,19! 18,24! 18,30! 0,30!")
    marks = {
        "d": disc(0, 0, 29, GOLD)
        + inked(0, around(8, shape("-6,-10! 0,-24! 6,-10!", "#a8500f")))
        + dot(0, 0, 8, STRAW),
        "c": shape(symmetric("0,-30 12,-28 20,-21! 0,-21!"), GOLD)
        + shape(goblet, RED)
        + band("-23,-18 23,-18", 4, GOLD, 2),
        "s": put(blade + hilt, 0, 0, turn=42, ink=3),
        "b": put(club + oval(0, -26, 15, 5, STRAW), 0, 1, 0.92, -38, ink=3),
    }
    return document(64, 64, put(marks[suit], 32, 32, ink=3))
