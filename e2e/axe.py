"""Checking a page with axe-core."""

from scopa.cli.site.node import MODULES

VIOLATIONS = """async selector => (await axe.run(selector, { resultTypes: ["violations"] })).violations
    .map(fault => `${fault.id}: ${fault.nodes[0].html}`)"""


def violations(page, selector="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text())
    return page.evaluate(VIOLATIONS, selector)


def violations_in_either_theme(page, selector="html"):
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += violations(page, selector)
    return found
