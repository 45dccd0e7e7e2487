"""SVG marks. Every function returns markup, so a picture is its marks added up from back to front."""

import re
from hashlib import sha256

from .geometry import along, curve, number, swell
from .palette import CREAM, INK

OUTLINE = 1.4
_REFERENCE = re.compile(r"@(\w{16})")
_definitions: dict[str, str] = {}


def define(element: str) -> str:
    """A reference to an element, which `document` writes once into each picture that mentions it."""
    key = sha256(element.encode()).hexdigest()[:16]
    _definitions[key] = element
    return f"#@{key}"


def shared(*marks: str) -> str:
    """Marks that a picture repeats."""
    return f'<use href="{define("<g >" + "".join(marks) + "</g>")}"/>'


def shape(points: str, fill: str) -> str:
    return f'<path d="{curve(points, True)}" fill="{fill}"/>'


def patch(points: str, fill: str, opacity: float = 1) -> str:
    """Colour with no outline."""
    return faded(opacity, f'<path d="{curve(points, True)}" fill="{fill}" stroke="none"/>')


def line(points: str, width: float = 0.8, colour: str = INK) -> str:
    return f'<path d="{curve(points, False)}" stroke="{colour}" stroke-width="{width:g}"/>'


def cuts(spines: str, width: float = 1.2, colour: str = INK) -> str:
    """Tapering strokes, for folds, hair and grain."""
    return patch(";".join(swell(spine, width) for spine in spines.split(";")), colour)


def band(points: str, width: float, colour: str, edge: float = 0.9) -> str:
    """An outlined strap or trimming."""
    return line(points, round(width + 2 * edge, 1)) + line(points, width, colour)


def stitches(points: str, size: float, gap: float, colour: str = INK) -> str:
    """A row of dots along a curve."""
    return f'<g stroke-dasharray="0 {gap:g}">{line(points, size, colour)}</g>'


def braid(points: str, width: float, colour: str, studs: str) -> str:
    return band(points, width, colour) + stitches(points, round(width * 0.45, 1), width, studs)


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{number(x)}" cy="{number(y)}" r="{radius:g}" fill="{fill}"/>'


def dot(x: float, y: float, radius: float, fill: str = INK, opacity: float = 1) -> str:
    return faded(opacity, disc(x, y, radius, fill).replace("/>", ' stroke="none"/>'))


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}" fill="{fill}"/>'


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" fill="{fill}"/>'


def beads(spine: str, count: int, radius: float, fill: str) -> str:
    return "".join(disc(at.real, at.imag, radius, fill) for at in along(spine, count))


def faded(opacity: float, *marks: str) -> str:
    return "".join(marks) if opacity == 1 else f'<g opacity="{opacity:g}">{"".join(marks)}</g>'


def inked(width: float, *marks: str, colour: str = INK) -> str:
    """Sets the outline of the marks; a width of 0 removes it."""
    return f'<g stroke="{colour}" stroke-width="{width:.3g}">{"".join(marks)}</g>'


def within(points: str, *marks: str) -> str:
    clip = define(f'<clipPath ><path d="{curve(points, True)}"/></clipPath>')
    return f'<g clip-path="url({clip})">{"".join(marks)}</g>'


def tiled(width: float, height: float, *marks: str, turn: float = 0) -> str:
    """A fill that repeats the marks."""
    size = f'width="{width:g}" height="{height:g}" patternTransform="rotate({turn:g})"'
    tile = define(f'<pattern {size} patternUnits="userSpaceOnUse" fill="none">{"".join(marks)}</pattern>')
    return f"url({tile})"


HATCH = tiled(
    8, 2.2, f'<path d="M0 0h8v2.2H0z" fill="{INK}" opacity=".13"/>',
    f'<path d="M0 .8h8v.6H0z" fill="{INK}" opacity=".42"/>', turn=-38,
)  # fmt: skip


def form(points: str, fill: str, *inside: str, shade: float = 2.5, tone: str = HATCH) -> str:
    """A solid thing: colour, details kept inside it, hatching on the side away from the light, outline."""
    path = define(f'<path d="{curve(points, True)}"/>')
    clip = define(f'<clipPath ><use href="{path}"/></clipPath>')
    # A wide stroke, slid towards the light, stays inside the outline on the far side only.
    slide = f'x="{number(-shade)}" y="{number(-shade * 0.6)}" stroke-width="{number(shade * 2)}"'
    shadow = f'<use href="{path}" {slide} stroke="{tone}"/>' if shade else ""
    details = f'<g clip-path="url({clip})">{"".join(inside)}{shadow}</g>'
    return f'<use href="{path}" fill="{fill}" stroke="none"/>{details}<use href="{path}"/>'


def put(
    marks: str,
    x: float,
    y: float,
    scale: float = 1,
    turn: float = 0,
    flip: bool = False,
    ink: float = OUTLINE,
) -> str:
    """Places marks drawn about the origin, keeping their outline `ink` wide whatever the scale."""
    moves = f"translate({number(x)} {number(y)})"
    if turn:
        moves += f"rotate({number(turn)})"
    if flip or scale != 1:
        moves += f"scale({-scale if flip else scale:.3g} {scale:.3g})"
    return f'<g transform="{moves}" stroke-width="{ink / scale:.3g}">{marks}</g>'


def widened(factor: float, marks: str) -> str:
    return f'<g transform="scale({factor:g} 1)">{marks}</g>'


def mirrored(*marks: str, about: float = 0) -> str:
    return f'<g transform="matrix(-1 0 0 1 {2 * about:g} 0)">{"".join(marks)}</g>'


def paired(*marks: str, about: float = 0) -> str:
    """The marks and their mirror image."""
    half = shared(*marks)
    return half + mirrored(half, about=about)


def around(count: int, *marks: str, x: float = 0, y: float = 0) -> str:
    """The marks repeated evenly about a centre."""
    one = shared(*marks)[:-2]
    return "".join(f'{one} transform="rotate({number(360 * i / count)} {x:g} {y:g})"/>' for i in range(count))


def pip(marks: str) -> str:
    """Tags a sign that counts towards the card's value."""
    return f'<g class="pip">{marks}</g>'


def document(width: int, height: int, *marks: str) -> str:
    names: dict[str, str] = {}
    definitions: list[str] = []

    def resolve(reference: re.Match[str]) -> str:
        key = reference[1]
        if key not in names:
            names[key] = f"a{len(names)}"
            element = _definitions[key].replace(" ", f' id="{names[key]}" ', 1).replace(" >", ">", 1)
            definitions.append(_REFERENCE.sub(resolve, element))
        return names[key]

    body = _REFERENCE.sub(resolve, "".join(marks))
    pen = (
        f'fill="none" stroke="{INK}" stroke-width="{OUTLINE}" stroke-linecap="round" stroke-linejoin="round"'
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"<defs>{''.join(definitions)}</defs><g {pen}>{body}</g></svg>\n"
    )


def blank() -> str:
    return inked(0, box(0, 0, 200, 320, CREAM, 14))


def card(*marks: str) -> str:
    return document(200, 320, blank(), *marks)
