"""By family, the rating that each level earns. Written by `python -m tools.bench.rating`."""

RATINGS: dict[str, tuple[int, ...]] = {
    "scopa": (1130, 1450, 1760, 1950, 2000),
    "scopone": (540, 640, 1480, 1670, 1980),
    "escoba": (1040, 1300, 1920, 1970, 1990),
    "briscola": (1220, 1500, 1780, 1970, 1980),
    "brisca": (1200, 1490, 1770, 1970, 1970),
    "cirulla": (820, 1160, 1840, 1950, 1990),
    "tressette": (1070, 1240, 1620, 1930, 1990),
    "ciapano": (1150, 1190, 1560, 1960, 1990),
    "chiamata": (1560, 1780, 1890, 1990, 2000),
}
