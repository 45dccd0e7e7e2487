"""Gathers the licence of everything that the site ships into one text."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from scopa.cli.site.node import ROOT, installed_version

# Pyodide's npm package holds no licence text, neither its own nor Python's.
TEXTS = Path(__file__).parent / "licences"
RULE = "=" * 80


def licences() -> bytes:
    return "\n".join(f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n\n" for title, text in _notices()).encode()


def _notices() -> Iterator[tuple[str, str]]:
    yield "Settebello", (ROOT / "LICENSE").read_text("utf-8")
    pyodide = f"Pyodide {installed_version('pyodide')} (source: https://github.com/pyodide/pyodide)"
    yield pyodide, (TEXTS / "pyodide.txt").read_text("utf-8")
    python = "CPython, as built by Pyodide; here its standard library is trimmed and partly compiled"
    yield python, (TEXTS / "cpython.txt").read_text("utf-8")
    for library in map(distribution, ("htpy", "markupsafe")):
        for file in library.files or ():
            if file.name.startswith("LICENSE"):
                yield f"{library.name} {library.version}", file.read_text("utf-8")
    # Dependencies too: PyScript's bundle contains them.
    for place, package in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        name = place.rpartition("node_modules/")[2]
        if name and not package.get("dev"):
            for path in sorted((ROOT / place).glob("LICENSE*")):
                yield f"{name} {package['version']}", path.read_text("utf-8")
