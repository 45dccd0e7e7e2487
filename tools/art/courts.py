"""The French court cards: one half-length figure, turned about the centre of the card."""

from dataclasses import dataclass

from .costume import ERMINE, brocade, fist, woven
from .faces import Face, head
from .french import sign
from .headwear import beret, brimmed_hat, crown, diadem, helmet, hunting_cap, spiked_crown
from .ornament import flower, leaf, lily, oak_leaf
from .palette import (
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    NAVY,
    RED,
    SABLE,
    SILVER,
    SKIN,
    SKY,
    STRAW,
    WHITE,
    WINE,
)
from .pen import (
    around,
    band,
    beads,
    braid,
    cuts,
    disc,
    form,
    inked,
    line,
    paired,
    patch,
    put,
    shape,
    stitches,
    within,
)
from .suits import sword

_SHOULDERS = "86,95! 114,95! 142,106 160,122 168,150 170,190! 30,190! 32,150 40,122 58,106"
_LOOKING_LEFT = {(8, "c"), (8, "b"), (9, "d"), (9, "c"), (10, "c"), (10, "b")}


@dataclass(frozen=True)
class Court:
    face: Face
    hat: str
    robe: str
    trim: str
    held: str


def _king(court: Court) -> str:
    breast = shape("80,96! 120,96! 116,190! 84,190!", court.trim) + line(
        "84,128 100,138 116,128;84,137 100,147 116,137;84,146 100,156 116,146", 2.2, GOLD
    )
    lapel = form(
        "112,92! 134,97 150,110! 138,128 130,150 128,190! 112,190! 113,140 117,112",
        WHITE,
        woven(ERMINE),
        shade=0,
    )
    chain = inked(0.9, beads("68,104 78,124 100,136 122,124 132,104", 17, 2.8, GOLD))
    folds = cuts("52,128 48,150 50,180;60,138 60,156 63,178", 1.8)
    return (
        form(_SHOULDERS, court.robe, woven(brocade()), folds, breast, shade=4)
        + paired(lapel, about=100)
        + chain
        + put(flower(GOLD), 100, 141, 0.9, ink=1)
    )


def _queen(court: Court) -> str:
    sleeve = form(
        "126,108! 146,110 160,126 164,150 164,190! 124,190!",
        court.trim,
        cuts("136,112 142,136 140,170;146,114 154,136 153,170", 4.5, STRAW),
        shade=0,
    )
    lattice = line(
        "86,130 112,156;98,128 116,146;86,144 108,166;114,130 88,156;102,128 84,146;114,144 92,166", 0.9, RED
    )
    stomacher = form("84,120! 116,120! 106,180! 94,180!", GOLD, lattice, shade=0)
    bodice = form("72,106! 128,106! 134,130 128,190! 72,190! 66,130", court.robe, woven(brocade()), shade=3)
    throat = patch("88,99! 112,99! 128,106! 120,122 100,128 80,122 72,106!", SKIN) + paired(
        line("112,97 117,103 128,106", 1.4), about=100
    )
    pearls = inked(0.7, beads("85,105 92,112 100,115 108,112 115,105", 9, 2.1, WHITE)) + inked(
        0.8, disc(100, 118.5, 3, court.robe)
    )
    return (
        paired(sleeve, about=100)
        + bodice
        + stomacher
        + throat
        + braid("71,106 80,123 100,129 120,123 129,106", 4.5, WHITE, court.robe)
        + pearls
    )


def _lace_collar() -> str:
    ribs = line("112,104 130,68;114,106 141,78;116,108 147,92", 0.7)
    edge = inked(0.8, beads("122,64 136,70 146,84 148,98 142,110", 10, 3.2, WHITE))
    return paired(edge, shape("100,108! 122,64! 136,70 146,84 148,98 142,112!", WHITE), ribs, about=100)


def _jack(court: Court) -> str:
    stripes = paired(cuts("110,104 113,140 110,186;122,106 126,140 122,186", 5.5, GOLD), about=100)
    puff = form(
        "132,104! 152,107 166,124 166,146! 150,151 134,148! 130,126",
        court.trim,
        cuts("137,106 140,128 139,149;145,107 151,127 149,150;153,110 161,127 159,149", 4, WHITE),
        shade=0,
    )
    sleeve = (
        shape("135,146! 165,146! 165,190! 135,190!", court.robe)
        + puff
        + band("134,148 150,151 166,146", 3.5, GOLD)
    )
    buttons = inked(0.8, beads("100,118 100,174", 8, 2.3, GOLD))
    return form(_SHOULDERS, court.robe, stripes, shade=0) + paired(sleeve, about=100) + buttons


def _sceptre() -> str:
    return band("0,20 0,-42", 4, GOLD, 1.2) + put(lily(), 0, -42, 0.95) + disc(0, -24, 4.4, RED)


def _bloom(colour: str) -> str:
    petals = around(5, shape("0,0! -8,-8 -5,-14 0,-13! 5,-14 8,-8", colour)) + put(
        flower(STRAW), 0, 0, 0.75, ink=0.8
    )
    return (
        band("0,18 0,-16 2,-42", 1.8, GREEN)
        + put(leaf(), 0, -14, 0.9, 45, ink=1)
        + put(leaf(), 0, -20, 0.8, -45, ink=1)
        + put(petals, 2, -50, ink=1.1)
    )


def _halberd() -> str:
    blade = form("0,-44! 7,-45 13,-54! 19,-40 14,-24! 7,-33 0,-34! -6,-35 -13,-32! -7,-42", SKY, shade=1.5)
    return (
        blade
        + band("0,22 0,-48", 3.4, BROWN, 1.1)
        + shape("0,-68! 4.5,-55 0,-46! -4.5,-55", SKY)
        + disc(0, -24, 3.6, RED)
    )


def _fan() -> str:
    """Of peacock feathers."""
    plume = shape("0,0! -7,-20 -6,-32 0,-39! 6,-32 7,-20", GREEN) + inked(
        0.6, disc(0, -28, 4, GOLD), disc(0, -28, 1.8, BLUE)
    )
    return (
        "".join(put(plume, 0, -22, turn=turn, ink=1) for turn in (-24, 24, 0))
        + band("0,16 0,-22", 3, GOLD)
        + disc(0, -24, 5, RED)
    )


def _cast() -> dict[tuple[int, str], Court]:
    blade = put(sword(78, 7.5), 0, 0, 0.88)
    bough = band("0,18 0,-30", 2, BROWN) + "".join(
        put(oak_leaf(), 0, y, s, t, ink=1) for y, s, t in ((-14, 0.75, 32), (-20, 0.75, -34), (-30, 1.25, 0))
    )
    return {
        (8, "d"): Court(Face(CHESTNUT, "curls", nose="fine"), beret(RED, WHITE), RED, BLUE, _halberd()),
        (8, "c"): Court(
            Face(STRAW, "bob", "round", brows="kind", iris=BLUE, beard="moustache", profile=True),
            brimmed_hat(RED, WHITE),
            GREEN,
            RED,
            bough,
        ),
        (8, "s"): Court(
            Face(SABLE, "bob", "square", beard="moustache", profile=True), helmet(BLUE), NAVY, RED, blade
        ),
        (8, "b"): Court(
            Face(BROWN, "curls", "lean", "hooked"), hunting_cap(GREEN, RED), BLUE, GREEN, _halberd()
        ),
        (9, "d"): Court(
            Face(CHESTNUT, "long", nose="fine", brows="arched", iris=GREEN, lady=True),
            diadem(GREEN),
            RED,
            BLUE,
            _fan(),
        ),
        (9, "c"): Court(
            Face(STRAW, "long", nose="fine", iris=BLUE, lady=True, smile=1.6),
            diadem(RED),
            WINE,
            RED,
            _bloom(RED),
        ),
        (9, "s"): Court(
            Face(SABLE, "long", brows="arched", lady=True, smile=0.3), diadem(BLUE), NAVY, BLUE, _sceptre()
        ),
        (9, "b"): Court(
            Face(BROWN, "long", nose="fine", brows="kind", lady=True, smile=1.8),
            diadem(RED),
            GREEN,
            NAVY,
            _bloom(SKY),
        ),
        (10, "d"): Court(
            Face(CHESTNUT, "curls", "square", "hooked", beard="forked"), spiked_crown(), RED, BLUE, _sceptre()
        ),
        (10, "c"): Court(
            Face(WHITE, "curls", "round", "broad", "kind", "full", aged=True), crown(None), WINE, GREEN, blade
        ),
        (10, "s"): Court(
            Face(SILVER, "bob", "lean", "hooked", "stern", "long", iris=BLUE, aged=True),
            crown(None),
            BLUE,
            RED,
            blade,
        ),
        (10, "b"): Court(Face(SABLE, "bob", "square", beard="full"), spiked_crown(), GREEN, RED, _sceptre()),
    }


def _body(value: int, court: Court) -> str:
    if value == 8:
        edging = stitches("104,109 114,116! 124,104", 1.4, 3)
        return _jack(court) + paired(shape("100,108! 115,96! 128,104! 114,120!", WHITE), edging, about=100)
    if value == 9:
        return _queen(court)
    return _king(court) + braid("85,98 100,107 115,98", 7, GOLD, RED)


def court_card(value: int, suit: str) -> str:
    court = _cast()[value, suit]
    # The body is worn as the head's collar, so that hair and beard fall over it.
    body = put(put(_body(value, court), -100, -67), 0, 0, 1 / 0.64)
    figure = _lace_collar() * (value == 9)
    figure += put(
        head(court.face, court.hat, body), 100, 67, 0.64, flip=(value, suit) in _LOOKING_LEFT, ink=1.5
    )
    folds = cuts("128,152 138,140 150,131;138,156 146,145 154,137", 1.4)
    forearm = form("116,162! 126,143 140,129 152,121! 159,136! 152,148 146,162!", court.trim, folds, shade=2)
    cuff = braid("148,123 153,131 155,141", 5, GOLD, RED) + band("153,120 157,127 159,136", 3, WHITE)
    figure += forearm + put(court.held, 170, 124) + put(fist(), 170, 124, 1.1, -12, ink=1.2) + cuff
    half = within("0,0! 200,0! 200,146! 0,174!", figure) + put(sign(suit), 170, 31, 0.38)
    sash = braid("35,169.2 100,160 165,150.8", 9, GOLD, court.robe)
    return around(2, half, x=100, y=160) + sash + put(flower(WHITE), 100, 160, 1.15, ink=1)
