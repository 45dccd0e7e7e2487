"""The courtyard behind the table, by day and by night."""

from dataclasses import dataclass
from random import Random

from .geometry import along, polar, written
from .palette import GOLD
from .pen import (
    around,
    box,
    cuts,
    document,
    dot,
    faded,
    form,
    inked,
    line,
    mirrored,
    patch,
    put,
    shape,
    shared,
    tiled,
)


@dataclass(frozen=True)
class Light:
    wall: str
    stone: str
    joint: str
    sky: str
    sea: str
    hill: str
    shutter: str
    pane: str
    leaf: str
    young_leaf: str
    lemon: str
    clay: str
    floor: str
    lamps: bool


AFTERNOON = Light(
    "#f1dcb4",
    "#f8ebcf",
    "#d3b588",
    "#d5e6e4",
    "#a9cbd0",
    "#b4bcc0",
    "#9db79b",
    "#b39c7e",
    "#8fac78",
    "#b3c58a",
    "#f3cf55",
    "#d9966c",
    "#e3b890",
    False,
)
EVENING = Light(
    "#2e2730",
    "#3a3139",
    "#1f1a22",
    "#1d2742",
    "#18203a",
    "#2a2f4a",
    "#263a36",
    "#94682f",
    "#21362d",
    "#2e4635",
    "#8d7a35",
    "#57352d",
    "#382a2a",
    True,
)


def _arch(reach: float) -> str:
    curve = written((polar(reach, 180 + step * 22.5), step in (0, 8)) for step in range(9))
    return f"{-reach},560! {curve} {reach},560!"


def archway(light: Light, volcano: bool) -> str:
    """Opens on the bay; the origin is where the arch springs."""
    land = (
        "-140,150! -70,108 -34,66! -14,78! 16,48! 40,52! 80,110 140,146!"
        if volcano
        else "-140,150! -90,124 -50,130 -10,112! 20,134 60,150!"
    )
    sail = patch("30,196! 30,166! 50,196!;22,199! 54,199! 48,205! 27,205!", light.stone)
    view = patch(land, light.hill) + patch("-140,148! 140,148! 140,400! -140,400!", light.sea) + sail
    view += cuts("-90,180 -40,180;-30,222 30,222;60,240 110,240;-100,260 -50,260", 3, light.sky)
    rail = shared(shape("-6,0! 6,0! 4,20 11,56 6,80! -6,80! -11,56 -4,20", light.stone))
    balustrade = (
        "".join(put(rail, x, 316, ink=2) for x in range(-105, 106, 35))
        + box(-130, 300, 260, 16, light.stone)
        + box(-130, 396, 260, 170, light.floor)
    )
    joints = "".join(
        put(line("0,-124 0,-150", 2, light.joint), 0, 0, turn=turn) for turn in range(-90, 91, 20)
    )
    return shape(_arch(150), light.stone) + joints + form(_arch(124), light.sky, view, balustrade, shade=0)


def window(light: Light) -> str:
    slats = line(";".join(f"50,{y} 80,{y}" for y in range(14, 130, 10)), 2, light.joint)
    shutter = shared(box(42, 0, 46, 140, light.shutter), faded(0.6, slats))
    panes = box(-42, 0, 84, 140, light.pane) + line("0,0 0,140;-42,50 42,50", 4, light.stone)
    plants = "".join(
        put(_spray(light), x, 132, 0.55, x, ink=0) + dot(x + 4, 108 + abs(x) / 4, 7, light.clay)
        for x in (-30, 0, 30)
    )
    return (
        box(-54, -14, 108, 164, light.stone)
        + panes
        + shutter
        + mirrored(shutter)
        + plants
        + box(-52, 130, 104, 22, light.clay, 3)
    )


def _spray(light: Light) -> str:
    blade = "0,0! -11,-20 0,-50! 11,-22"
    return shared(
        *(
            put(patch(blade, colour), 0, 0, turn=turn)
            for turn, colour in ((-62, light.leaf), (58, light.leaf), (-6, light.young_leaf))
        )
    )


def lemon_tree(light: Light) -> str:
    """Stands on the origin, about 480 high."""
    chance = Random(7)
    bough = shared(around(3, put(_spray(light), 0, -14)))
    spots = along("-70,-290 -86,-360 -40,-420 36,-424 86,-366 72,-294 0,-280 -24,-350 34,-356", 13)
    crown = "".join(put(bough, at.real, at.imag, turn=int(chance.random() * 120)) for at in spots)
    lemon = shared(patch("0,-16! 4,-13 11,-3 8,10 0,17! -8,10 -11,-3 -4,-13", light.lemon))
    fruit = "".join(
        put(lemon, at.real + chance.random() * 30 - 15, at.imag + 14, turn=int(chance.random() * 50) - 25)
        for at in spots
    )
    trunk = line(
        "0,-110 -5,-190 2,-280;-3,-220 -44,-290;0,-240 44,-300",
        11,
        light.pane if not light.lamps else light.joint,
    )
    pot = shape("-62,-108! 62,-108! 58,-56 38,0! -38,0! -58,-56", light.clay) + box(
        -70, -124, 140, 20, light.clay, 7
    )
    return (
        trunk
        + dot(0, -354, 92, light.leaf)
        + crown
        + fruit
        + pot
        + line("-54,-78 -28,-62 0,-78! 28,-62 54,-78", 3, light.floor)
    )


def vine(light: Light, width: int) -> str:
    chance = Random(3)
    outline = (
        "0,-4! 14,-14 28,-6! 22,4! 33,18! 16,22! 12,34 0,44! -12,34 -16,22! -33,18! -22,4! -28,-6! -14,-14"
    )
    leaves = [
        shared(patch(outline, colour), line("0,0 0,34;0,4 22,15;0,4 -22,15", 1.5, vein))
        for colour, vein in ((light.leaf, light.young_leaf), (light.young_leaf, light.leaf))
    ]
    grapes = shared(
        *(
            dot(x, y, 6.5, light.hill)
            for x, y in ((-12, 0), (0, 0), (12, 0), (-7, 11), (7, 11), (-4, 22), (6, 22), (0, 32))
        )
    )
    marks = ""
    for i, x in enumerate(range(0, width + 30, 27)):
        droop = (abs(x - width / 2) / (width / 2)) ** 2 * 70 + 22
        marks += put(grapes, x, droop + 20) * (i % 9 == 4)
        marks += put(leaves[i % 2], x, int(chance.random() * droop) - 8, turn=int(chance.random() * 100) - 50)
    return marks


def _lamps(light: Light) -> str:
    bulb = shared(
        dot(0, 14, 34, GOLD, 0.05),
        dot(0, 14, 20, GOLD, 0.1),
        inked(0, box(-3, 0, 6, 8, light.joint)),
        dot(0, 14, 7, "#f0c56c"),
    )
    wire = "0,40 100,82 200,108 300,120 400,122 500,116 600,100 700,76 800,40"
    swag = shared(line(wire, 2, "#15121a"), *(put(bulb, at.real, at.imag) for at in along(wire, 9)[1:-1]))
    return swag + mirrored(swag, about=800)


def wall(light: Light, width: int, height: int) -> str:
    bricks = shared(
        line("0,0 70,0;-20,20 90,20;10,40 60,40;20,0 20,20;56,0 56,20;38,20 38,40", 2, light.joint)
    )
    worn = faded(
        0.4,
        *(
            put(bricks, x, y)
            for x, y in ((330, 110), (1190, 330), (700, 70), (20, 170), (1490, 150), (420, 560))
        ),
    )
    return inked(0, box(0, 0, width, height, light.wall)) + worn


def backdrop(light: Light) -> str:
    tiles = tiled(
        70,
        70,
        inked(0, box(0, 0, 70, 70, light.floor)),
        faded(0.35, inked(0, box(0, 0, 35, 35, light.clay), box(35, 35, 35, 35, light.clay))),
        turn=45,
    )
    arches = put(archway(light, True), 170, 300, ink=2) + put(archway(light, False), 1430, 300, ink=2)
    casement = shared(window(light))
    tree = shared(lemon_tree(light))
    scene = (
        wall(light, 1600, 1000)
        + box(-5, 780, 1610, 60, light.stone)
        + arches
        + "".join(put(casement, x, 160, ink=2) for x in (520, 800, 1080))
        + box(-5, 840, 1610, 170, tiles)
        + put(tree, 70, 960, ink=2)
        + put(tree, 1530, 960, flip=True, ink=2)
        + vine(light, 1600)
        + _lamps(light) * light.lamps
    )
    return document(1600, 1000, inked(2, scene, colour=light.joint))
