"""The four re: crowned, and mantled to the ground so that they fill the card."""

from .costume import ERMINE, arm, belt, brocade, fist, legs, palm, resting_hand, woven
from .faces import Face, head
from .headwear import crown, spiked_crown
from .ornament import flower, ground, lily
from .palette import BLUE, BROWN, CHESTNUT, GOLD, GREEN, NAVY, RED, SABLE, SILVER, SKY, STRAW, WHITE, WINE
from .pen import band, beads, braid, cuts, disc, dot, form, inked, put, shape, stitches
from .suits import coin, cudgel, cup, sword


def _mantle(colour: str, lining: str) -> str:
    back = form(
        "70,94! 124,94! 148,170 164,290! 96,290 30,290! 44,170",
        lining,
        cuts("64,200 58,246 58,284;132,200 138,246 138,284;92,220 92,284", 1.6),
        shade=0,
    )
    left = form(
        "72,92! 48,110 32,170 22,236 13,291! 32,297 54,292! 56,230 62,160",
        colour,
        woven(brocade()),
        cuts("44,150 33,220 26,290;50,190 42,244 39,293", 1.8),
        shade=3,
    )
    right = form(
        "122,92! 146,110 162,170 174,236 186,291! 166,297 142,292! 138,230 132,160",
        colour,
        woven(brocade()),
        cuts("150,160 162,226 172,291;146,200 153,250 158,293", 1.8),
        shade=4,
    )
    fur = form("62,130! 70,130! 62,220 61,293! 49,295! 52,220", WHITE, woven(ERMINE), shade=0)
    fur += form("124,130! 132,130! 142,220 147,295! 135,293! 132,220", WHITE, woven(ERMINE), shade=0)
    return back + left + right + fur


def _long_robe(colour: str, panel: str) -> str:
    front = shape("92,100! 104,100! 111,292! 85,292!", panel) + "".join(
        put(flower(colour), 98, y, 0.62, ink=0.7) for y in range(182, 272, 20)
    )
    folds = cuts("80,166 72,224 70,280;86,176 80,230 79,278;114,166 122,224 125,280", 1.6)
    shoes = shape("74,286! 90,286! 86,297 68,301 65,297", RED) + shape(
        "106,286! 121,286! 131,297 128,301 110,297", RED
    )
    robe = form(
        "74,96! 120,96! 119,156 128,220 134,287! 98,292 61,287! 66,220 75,156",
        colour,
        front,
        folds,
        braid("60,282 98,287 135,282", 8, GOLD, RED),
        shade=4,
    )
    return shoes + robe + belt("76,157 98,162 119,157", WINE)


def _tunic(colour: str, hose: str, chest: str) -> str:
    folds = cuts(
        "82,164 74,190 72,214;92,166 89,192 88,218;104,166 107,192 108,218;113,164 120,190 123,214", 1.6
    )
    cloth = form(
        "74,96! 120,96! 118,156 126,184 132,216! 97,223 62,216! 68,184 76,156",
        colour,
        folds,
        chest,
        braid("60,211 97,218 134,211", 8, GOLD, RED),
        shade=4,
    )
    return legs(hose, hose, BROWN, boots=True) + cloth + belt("77,157 98,162 118,157", WINE)


def _cape(face: Face, hat: str) -> str:
    """The ermine over the shoulders, the chain of office and the head."""
    fur = form(
        "84,85! 110,85! 130,93 142,116! 122,125 97,127 72,125 52,116! 63,94", WHITE, woven(ERMINE), shade=2
    )
    chain = (
        inked(0.8, beads("72,94 79,114 97,128 116,114 122,94", 17, 2.4, GOLD))
        + put(flower(GOLD), 97, 135, 0.8, ink=0.9)
        + dot(97, 135, 2.2, RED)
    )
    collar = form(
        "-24,46! -2,60 21,50! 30,66! 0,80 -33,63!", GOLD, stitches("-23,58 -1,69 26,59", 4.6, 9, RED), shade=0
    )
    return fur + chain + put(head(face, hat, collar), 96, 61, 0.48)


def _sceptre() -> str:
    return (
        band("62,196 36,112", 3, GOLD, 1.1)
        + put(lily(), 36, 112, 0.9, -17, ink=1.1)
        + disc(62, 196, 3.4, GOLD)
    )


def coins() -> str:
    return (
        ground()
        + _mantle(RED, WINE)
        + _long_robe(BLUE, GOLD)
        + put(coin(), 158, 72, 0.68)
        + put(palm(), 163, 105, ink=1.1)
        + arm("124,106 143,148 155,121", BLUE, None, girth=1.2)
        + arm("68,106 56,146 74,156", BLUE, None, girth=1.2)
        + put(resting_hand(), 76, 157, 1, 14, ink=1.1)
        + _cape(Face(WHITE, "curls", "round", "broad", "kind", "full", aged=True), crown(RED))
    )


def cups() -> str:
    return (
        ground(STRAW)
        + _mantle(GREEN, NAVY)
        + _long_robe(RED, STRAW)
        + arm("124,106 133,152 154,142", RED, None, girth=1.2)
        + arm("66,106 76,150 62,158", RED, None, girth=1.2)
        + _sceptre()
        + put(fist(), 51, 160, 1, -17, True, 1.1)
        + _cape(Face(CHESTNUT, "bob", "oval", "straight", "arched", "forked"), spiked_crown())
        + put(cup(), 162, 78, 0.96)
        + put(palm(), 163, 127, ink=1.1)
    )


def swords() -> str:
    plate = shape("70,96! 124,96! 120,158! 74,158!", SKY) + cuts("84,128 84,140 87,152", 4, WHITE)
    return (
        ground()
        + _mantle(BLUE, WINE)
        + _tunic(RED, SKY, plate)
        + arm("124,106 133,146 148,154", SKY, None, girth=1.2)
        + arm("68,106 48,140 70,155", SKY, None, girth=1.2)
        + put(resting_hand(), 72, 156, 1, 18, ink=1.1)
        + _cape(Face(SABLE, "curls", "lean", "hooked", "stern", "pointed", smile=0), crown(None))
        + put(sword(124, 10), 162, 153, 1.14)
        + put(fist(), 162, 154, ink=1.1)
    )


def cudgels() -> str:
    return (
        ground(STRAW)
        + _mantle(WINE, NAVY)
        + _tunic(GOLD, RED, woven(brocade(RED)))
        + arm("124,106 130,146 143,157", GREEN, None, girth=1.2)
        + arm("66,106 76,150 62,158", GREEN, None, girth=1.2)
        + _sceptre()
        + put(fist(), 51, 160, 1, -17, True, 1.1)
        + _cape(Face(SILVER, "long", "square", "hooked", "calm", "long", iris=BLUE, aged=True), crown(GREEN))
        + put(cudgel(GREEN), 162, 99, 1.17, 5)
        + put(fist(), 157, 159, turn=5, ink=1.1)
    )
