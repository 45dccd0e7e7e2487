"""The four cavalli. All are drawn riding right; three are then mirrored, with the sign raised behind."""

from .costume import arm, belt, brocade, fist, palm, ruff, woven
from .faces import Face, head
from .headwear import beret, helmet, hunting_cap, turban
from .horses import Horse, pacing, rearing
from .ornament import ground
from .palette import (
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    RED,
    SABLE,
    SILVER,
    SKIN,
    STRAW,
    TAN,
    WHITE,
    WINE,
)
from .pen import band, braid, cuts, disc, form, inked, line, mirrored, patch, put, stitches
from .suits import coin, cudgel, cup, sword


def _cloak(colour: str) -> str:
    outline = "80,93! 62,102 50,122 38,142 20,154! 28,163 40,161 50,168 64,164 84,160!"
    folds = cuts("64,108 50,138 32,160;68,120 58,146 50,166;74,130 68,148 65,163", 1.5)
    return form(
        outline, colour, folds, band("19,152 28,161 40,159 50,166 64,162 84,158", 3.5, GOLD), shade=2.5
    )


def _rider(face: Face, hat: str, coat: str, hose: str, boot: str) -> str:
    leg = form(
        "76,160! 98,155! 112,172 119,185 117,198 112,214 111,224 117,229 125,232 124,236! 110,236 101,234! "
        "102,224 100,208 102,191! 88,184",
        hose,
        patch("90,196! 130,192! 130,240! 90,240!", boot),
        shade=1.8,
    )
    stirrup = (
        band("112,224 114.5,230 114,237;110,237.5 118,237.5", 1.8, GOLD, 0.7)
        + line("102,229 96,228")
        + inked(0.7, disc(95, 228, 2, GOLD))
        + band("100,196 109,198 118,194", 4.5, GOLD)
    )
    skirt = form(
        "76,143! 103,143! 112,162! 100,172 84,178 66,174! 69,158",
        coat,
        cuts("80,148 75,160 74,172;88,150 87,162 88,174;97,149 100,158 102,168", 1.3),
        braid("64,171 84,175 99,169 112,159", 5, GOLD, coat),
        shade=2,
    )
    buttons = band("93,98 96,120 93,144", 3.4, GOLD) + stitches("93,102 96,120 93,144", 1.7, 5)
    chest = form(
        "81,92! 89,96 98,92! 109,99 109,118 103,146! 76,146! 72,122 69,100",
        coat,
        woven(brocade()),
        buttons,
        shade=2.6,
    )
    return (
        leg
        + stirrup
        + put(head(face, hat), 88, 67, 0.42)
        + skirt
        + chest
        + belt("76,144 91,147 103,144")
        + put(ruff(), 88.5, 93, 0.92)
    )


def _reins(bit: str, colour: str, x: int = 124, skin: str = SKIN) -> str:
    return band(f"{x},141 {x + 28},158 {bit}", 1.6, colour, 0.7) + put(fist(skin), x, 141, 0.8, 10, ink=1)


def coins() -> str:
    face = Face(BROWN, "bob", "square", beard="moustache", profile=True)
    return (
        ground()
        + _cloak(RED)
        + pacing(Horse(WHITE, STRAW, RED, RED, SILVER))
        + put(coin(), 152, 46, 0.66)
        + put(palm(), 146, 79, 0.9, -6, ink=1.1)
        + arm("106,104 126,110 139,93", GOLD, None, girth=0.85)
        + _rider(face, beret(RED, WHITE), BLUE, GOLD, BROWN)
        + _reins("173,151", RED, 106)
        + arm("73,105 72,135 94,141", GOLD, BLUE, girth=0.85)
    )


def cups() -> str:
    face = Face(STRAW, "curls", nose="fine", brows="kind", iris=BLUE, smile=1.5)
    rider = (
        _cloak(BLUE)
        + pacing(Horse(CHESTNUT, SABLE, GREEN, BLUE))
        + arm("102,104 103,134 114,139", STRAW, None, girth=0.8)
        + _rider(face, hunting_cap(GREEN, RED), RED, WHITE, SABLE)
        + _reins("173,151", GREEN)
        + mirrored(put(palm(), 165, 104, 0.9, ink=1.1), about=100)
        + arm("73,105 57,132 43,118", STRAW, RED, girth=0.85)
    )
    return ground(STRAW) + mirrored(rider, about=100) + put(cup(), 166, 60, 0.87)


def swords() -> str:
    """In Naples the knight of swords wears a turban."""
    face = Face(SABLE, "short", "lean", "hooked", "stern", "pointed", TAN)
    rider = (
        _cloak(GREEN)
        + rearing(Horse(SILVER, SABLE, RED, BLUE, WHITE))
        + arm("102,104 103,134 114,139", WHITE, None, girth=0.8)
        + _rider(face, turban(RED), RED, GOLD, WINE)
        + _reins("173,142", RED, skin=TAN)
        + arm("73,105 63,133 44,128", WHITE, RED, girth=0.85)
    )
    return (
        ground()
        + mirrored(rider, about=100)
        + put(sword(112, 10), 168, 125, 1.02, 2)
        + put(fist(TAN), 168, 126, 0.9, ink=1.1)
    )


def cudgels() -> str:
    face = Face(CHESTNUT, "curls", "round", "broad", beard="full")
    rider = (
        _cloak(RED)
        + rearing(Horse("#dfa552", WHITE, BLUE, RED))
        + arm("102,104 103,134 114,139", RED, None, girth=0.8)
        + _rider(face, helmet(RED), GREEN, BLUE, BROWN)
        + _reins("173,142", BLUE)
        + arm("73,105 65,133 48,128", RED, GREEN, girth=0.85)
    )
    return (
        ground()
        + mirrored(rider, about=100)
        + put(cudgel(GREEN), 168, 77, 0.94, 4)
        + put(fist(), 164, 126, 0.9, ink=1.1)
    )
