"""The four fanti: young, on foot and slender, so that they read apart from the kings."""

from .costume import arm, belt, brocade, fist, legs, palm, resting_hand, ruff, woven
from .faces import Face, head
from .headwear import beret, brimmed_hat, helmet, hunting_cap
from .ornament import ground
from .palette import AMBER, BLUE, BROWN, CHESTNUT, GOLD, GREEN, LIME, RED, SABLE, SKY, STRAW, WHITE
from .pen import band, beads, braid, cuts, form, inked, line, put, shape, stitches
from .suits import coin, cudgel, cup, sword

_CHEST = "88,85! 97,90 107,85! 121,92 120,114 115,134 113,150! 81,150! 78,132 73,112 73,93"
_SKIRT = "81,146! 113,146! 123,168 130,196! 114,201 97,203 78,201 63,195! 71,167"
_PLEATS = "84,152 77,174 73,196;92,153 89,176 88,200;102,153 104,176 105,200;109,152 116,174 120,197"


def _skirt(colour: str, hem: str, *inside: str) -> str:
    return form(
        _SKIRT,
        colour,
        *inside,
        cuts(_PLEATS, 1.5),
        braid("62,191 78,197 97,199 114,197 131,192", 6.5, hem, colour),
        shade=3.5,
    )


def _buttons() -> str:
    return band("99,92 101,118 99,146", 4, GOLD) + stitches("99,96 101,118 99,146", 2, 6)


def _hand_on_hip(sleeve: str, puff: str, slash: str) -> str:
    return put(resting_hand(), 69, 143, 0.95, 18, ink=1.1) + arm("74,99 51,127 68,143", sleeve, puff, slash)


def coins() -> str:
    cape = form(
        "76,90! 56,112 42,160 36,214! 52,210 66,218 84,208! 110,100!",
        GREEN,
        cuts("58,130 50,170 47,208;66,150 60,184 60,212", 1.5),
        band("34,212 52,208 66,216 86,206", 3.5, GOLD),
        shade=3,
    )
    return (
        ground()
        + cape
        + legs(WHITE, WHITE, SABLE, stripe=RED, stride=3)
        + put(coin(), 156, 74, 0.68)
        + put(palm(), 158, 106, ink=1.1)
        + arm("118,100 138,140 150,122", BLUE, RED)
        + put(head(Face(CHESTNUT, "curls", nose="fine", brows="arched"), beret(BLUE, WHITE)), 96, 58, 0.45)
        + _skirt(RED, GOLD)
        + form(_CHEST, RED, woven(brocade()), _buttons(), shade=3)
        + belt("81,147 98,150 113,147", GREEN)
        + put(ruff(), 96.5, 86)
        + _hand_on_hip(BLUE, RED, GOLD)
    )


def _jug() -> str:
    """Majolica, hanging by its handle."""
    paint = band("-16,24 0,26 16,24", 7, BLUE) + stitches("-12,24.6 0,26 16,24", 2.6, 6, GOLD)
    body = form("-13,2! 5,3! 3,11 11,21 9,34 3,41! -9,41! -15,33 -15,20 -8,11", WHITE, paint, shade=2)
    return band("2,5 8,-4 16,2 15,14 10,21", 2.4, BLUE) + body


def _shield() -> str:
    outline = "0,-30! 11,-25 22,-27! 23,0 15,20 0,33! -15,20 -23,0 -22,-27! -11,-25"
    return form(
        outline, GOLD, band("-24,-26 24,22", 13, BLUE), stitches("-15,-17 20,18", 4.4, 10.5, WHITE), shade=3
    )


def cups() -> str:
    """The cup-bearer is a girl: Naples calls this rank the donna."""
    laces = shape("91,96! 110,96! 104,148! 95,148!", WHITE) + line(
        "92,108 108,115! 94,122! 106,129! 95,136! 104,143;108,108 93,115! 107,122! 95,129! 105,136! 96,143",
        0.9,
        RED,
    )
    blouse = shape("72,84! 122,84! 120,102! 100,107 74,102!", WHITE) + cuts(
        "88,92 86,103;95,94 95,105;103,94 104,105;110,91 113,102", 0.8
    )
    gown = form(
        "81,146! 113,146! 126,176 134,228! 116,235 96,233 76,236 57,227! 67,176",
        BLUE,
        cuts("82,154 72,190 68,228;88,160 82,196 82,232;112,156 122,190 125,228", 1.6),
        braid("56,221 76,229 96,227 116,229 135,222", 6, GOLD, RED),
        shade=4,
    )
    apron = form(
        "89,149! 110,149! 118,180 120,208! 102,212 84,209! 85,178",
        WHITE,
        cuts("95,153 92,178 92,200;104,153 108,178 109,200", 1),
        stitches("84,203 102,206 121,202", 2.6, 4.5, RED),
        shade=1.8,
    )
    figure = (
        legs(RED, RED, SABLE)
        + put(cup(), 160, 76, 0.94)
        + put(palm(), 160, 124, ink=1.1)
        + arm("118,100 131,146 151,139", WHITE, GREEN, STRAW)
        + put(
            head(Face(SABLE, "long", nose="fine", brows="arched", lady=True), brimmed_hat(RED, WHITE)),
            96,
            58,
            0.45,
        )
        + gown
        + apron
        + form(_CHEST, GREEN, laces, blouse, shade=2.5)
        + band("81,147 98,150 113,147", 4, RED)
        + inked(0.6, beads("89,87 94,92 101,92 106,87", 7, 1.6, RED))
        + put(_jug(), 39, 177, turn=10)
        + put(fist(), 50, 172, 0.85, 100, ink=1.1)
        + arm("74,99 58,131 52,160", WHITE, GREEN, STRAW)
    )
    return ground(STRAW) + figure


def swords() -> str:
    cloak = form(
        "76,90! 52,116 38,176 34,246! 52,240 68,248 90,236! 112,100!",
        RED,
        cuts("56,130 46,186 45,238;66,160 60,200 62,242", 1.6),
        shade=4,
    )
    plate = (
        cuts("100,92 103,120 99,148", 1.2)
        + cuts("84,100 82,114 87,132", 4, WHITE)
        + band("84,87 97,96 111,87", 3, GOLD)
    )
    straps = "".join(
        band(strap, 6.5, GOLD)
        for strap in ("83,152 75,178", "92,154 88,182", "102,154 104,182", "111,152 118,178")
    )
    return (
        ground()
        + cloak
        + legs(BLUE, BLUE, BROWN, boots=True, stride=8)
        + arm("118,100 131,139 146,150", GREEN, SKY, BLUE)
        + put(head(Face(BROWN, "bob", "square", profile=True), helmet(RED)), 96, 58, 0.45)
        + _skirt(GREEN, RED)
        + straps
        + form(_CHEST, SKY, plate, band("76,96 94,122 116,140", 6, RED), shade=3.5)
        + belt("81,147 98,150 113,147")
        + arm("74,99 54,129 60,150", GREEN, SKY, BLUE)
        + put(_shield(), 56, 164, 1.08, 6)
        + put(sword(122, 10), 159, 149, 1.12)
        + put(fist(), 159, 150, 0.95, ink=1.1)
    )


def cudgels() -> str:
    dags = form(
        "86,84! 97,90 109,84! 124,95! 120,108! 112,103! 107,115! 98,107! 89,115! 84,103! 75,108! 70,95!",
        RED,
        shade=1.5,
    )
    purse = line("108,150 111,162;114,150 115,162", 1) + form(
        "106,161! 120,160! 123,172 114,179 104,173",
        BROWN,
        shape("104,160! 122,159! 114,169!", AMBER),
        shade=1.2,
    )
    return (
        ground(STRAW)
        + legs(RED, GOLD, BROWN, boots=True, stride=5)
        + arm("118,100 128,138 139,152", GOLD, GREEN, LIME)
        + put(
            head(Face(STRAW, "bob", "round", "broad", "kind", iris=BLUE, smile=1.6), hunting_cap(GREEN, RED)),
            96,
            58,
            0.45,
        )
        + _skirt(GREEN, GOLD)
        + form(
            _CHEST,
            GREEN,
            line(
                "96,116 104,122! 96,128! 103,134! 96,140;104,116 96,122! 104,128! 96,134! 103,140", 1, STRAW
            ),
            shade=3,
        )
        + belt("81,147 98,150 113,147")
        + purse
        + _hand_on_hip(GOLD, GREEN, LIME)
        + dags
        + put(cudgel(RED), 158, 98, 1.15, 6)
        + put(fist(), 152, 155, turn=6, ink=1.1)
    )
