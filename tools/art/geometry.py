"""Curves through points. An outline is written "x,y x,y! x,y", where "!" marks a sharp corner."""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import pi, radians, sin

Node = tuple[complex, bool]


def nodes(points: str) -> list[Node]:
    found = []
    for word in points.split():
        x, y = word.rstrip("!").split(",")
        found.append((complex(float(x), float(y)), word.endswith("!")))
    return found


def written(outline: Iterable[Node]) -> str:
    return " ".join(f"{at.real:.2f},{at.imag:.2f}{'!' * sharp}" for at, sharp in outline)


def number(value: float) -> str:
    """One decimal. The nudge keeps exact halves from rounding differently on another maths library."""
    return f"{round(value * 10 + 1e-4) / 10:g}"


def polar(radius: float, degrees: float) -> complex:
    return rect(radius, radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if abs(vector) > 1e-9 else 0j


def symmetric(half: str) -> str:
    """Completes a right half that starts and ends on the line x = 0."""
    right = nodes(half)
    return written(right + [(-at.conjugate(), sharp) for at, sharp in right[-2:0:-1]])


def _headings(points: Sequence[complex], closed: bool = False) -> list[complex]:
    ends = (points[-1], points[0]) if closed else (points[0], points[-1])
    padded = [ends[0], *points, ends[1]]
    return [unit(unit(padded[i + 2] - at) + unit(at - padded[i])) for i, at in enumerate(points)]


def _snap(at: complex) -> complex:
    return complex(float(number(at.real)), float(number(at.imag)))


def _step(command: str, start: complex, *points: complex) -> str:
    offsets = [_snap(at) - _snap(start) for at in points]
    return command + " ".join(f"{number(at.real)} {number(at.imag)}" for at in offsets).replace(" -", "-")


def curve(points: str, closed: bool) -> str:
    """SVG path data for a smooth curve through the points; ";" separates several curves."""
    if ";" in points:
        return "".join(curve(part, closed) for part in points.split(";"))
    outline = nodes(points)
    count = len(outline)
    heading = _headings([at for at, _ in outline], closed)
    sharp = [corner or (not closed and i in (0, count - 1)) for i, (_, corner) in enumerate(outline)]
    data = _step("M", 0, outline[0][0])
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        start, end = outline[i][0], outline[j][0]
        leave, arrive = heading[i] * abs(end - start), heading[j] * abs(end - start)
        if sharp[i] and sharp[j]:
            data += _step("l", start, end)
        elif sharp[i] or sharp[j]:
            data += _step("q", start, end - arrive / 2 if sharp[i] else start + leave / 2, end)
        else:
            data += _step("c", start, start + leave * 0.36, end - arrive * 0.36, end)
    return data + "z" * closed


def tube(spine: str, widths: Sequence[float]) -> str:
    """The outline around a spine, with one width for each of its points."""
    points = [at for at, _ in nodes(spine)]
    left, right = [], []
    for i, (at, heading, width) in enumerate(zip(points, _headings(points), widths, strict=True)):
        end = i in (0, len(points) - 1)
        left.append((at + heading * 0.5j * width, end))
        if width:
            right.append((at - heading * 0.5j * width, end))
    return written(left + right[::-1])


def swell(spine: str, width: float) -> str:
    """The outline of a gouge's cut: pointed at both ends and widest in the middle."""
    points = nodes(spine)
    if len(points) == 2:
        points.insert(1, ((points[0][0] + points[1][0]) / 2, False))
    last = len(points) - 1
    return tube(written(points), [0, *(width * sin(pi * i / last) ** 0.5 for i in range(1, last)), 0])


def along(spine: str, count: int) -> list[complex]:
    """Points spread between a spine's points, from its first to its last."""
    points = [at for at, _ in nodes(spine)]
    spread = []
    for i in range(count):
        position = i / (count - 1) * (len(points) - 1)
        k = min(int(position), len(points) - 2)
        spread.append(points[k] + (points[k + 1] - points[k]) * (position - k))
    return spread
