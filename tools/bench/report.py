"""Writes docs/measurements.md. It measures the named sections again, and keeps the figures of the others."""

import argparse
import re
import shlex
import subprocess
import sys
from typing import NamedTuple

from tools.fingerprint import ROOT

PAGE = ROOT / "docs" / "measurements.md"
_HEAD = """# Measurements

`python -m tools.bench.report [SECTION...]` writes this page. Strength is ± one standard error, on duplicate
deals that were not used for tuning and whose number was fixed beforehand. `master` has the browser's effort
without its deadline. Times are medians (quartiles) in headless Chromium, on two idle cores of a shared host
whose speed drifts, so only times from one run compare. `build/1fd30b5/site` is the last release, which
`python -m tools.bench.earlier site` builds.
"""
_RUN = re.compile(r"^`python -m ([^\n]+)`\n\n(.*?)\n(?=\n`python -m |\n## |\Z)", re.MULTILINE | re.DOTALL)


class Section(NamedTuple):
    title: str
    method: str
    commands: tuple[str, ...]
    """Each follows `python -m`."""


def _native(command: str) -> str:
    return f"tools.native tools.bench.{command}"


SECTIONS = {
    "reference": Section(
        "Against a long search",
        "The yardstick is information-set Monte Carlo tree search in C, and shares no code with the "
        "players. The luck of the stock is taken out by a net that is fixed before the run, which saves "
        "deals only where cards are drawn. Ciapanò has four sides, so there an even share is 25%.",
        (_native("strength reference --full"), _native("strength longer --full")),
    ),
    "release": Section(
        "Against the last release",
        "Its `master` has its whole effort too, though its own deadline cut 30% of Briscola's searches. "
        "The deals for Escoba, Cirulla and Briscola for two and four were chosen after a shorter run.",
        (_native("strength release --full"),),
    ),
    "ladders": Section(
        "Each level against the one below",
        "In points a round, or for Briscola the share of rounds, with the number of deals. Then beside a "
        "partner who is not itself, and whole matches of Scopa against a child who always takes the most "
        "cards. The deals for the last step of Tressette for two were chosen after a shorter run.",
        (_native("strength ladders --full"), _native("strength partner --full"), _native("gentle")),
    ),
    "signs": Section("Briscola's signs", "Two pairs of `master`s.", (_native("signs --deals 500"),)),
    "calls": Section(
        "Chiamata's calls",
        "Five `strong`s, who bid as `master` does. A gain is in match points, over the same deal with a pass "
        "in place of the winning bid.",
        (_native("calls --deals 3000"),),
    ),
    "limits": Section(
        "What limits the strength",
        "A round's gain in the net's units. One is a point of Scopa or four of Tressette; in Briscola and "
        "chiamata, 0.02 is about one more round won in a hundred. A third search judges the moves that a "
        "longer one changes. A net four times as wide, and the shipped one with its far longer training, "
        "each meet a usual net that learnt from so many rounds. Last, a copy of the shipped net learns "
        "against the frozen one.",
        (
            _native("limits search 20"),
            "tools.bench.limits wider 150000",
            "tools.bench.limits exploited 300000",
        ),
    ),
    "blunders": Section(
        "Moves that a partner would scold",
        "The positions come from rounds played partly at random.",
        (_native("blunders"),),
    ),
    "rating": Section(
        "The characters' ratings",
        "Each level plays the same deals against `casual`, and is graded as a person is.",
        (_native("rating --rounds 80"),),
    ),
    "coach": Section(
        "The coach",
        "Each scripted player is `strong` with one planted habit, for 20 rounds. Then every claim in the "
        "reasons for fresh slips is checked against the referee.",
        (_native("habits"), "tools.native tools.coach.reasons --slips 45"),
    ),
    "friends": Section(
        "With friends",
        "In a simulation, four people on one address move every five seconds, through so many relays that "
        "each allow so many events. Then whole matches lose, repeat and delay their letters.",
        ("tools.friends.rates", "tools.friends.simulate --matches 1000"),
    ),
    "speed": Section(
        "Starting and answering",
        "The two builds take turns. An input is timed until its move is saved and the page is laid out, "
        "and the study board from a position's link. A task shows only if it passes 50 ms.",
        (
            "tools.bench.startup --visits 5 --beside build/1fd30b5/site",
            "tools.bench.play latency --moves 40 --beside build/1fd30b5/site",
            "tools.bench.play study",
        ),
    ),
    "thinking": Section(
        "Thinking",
        "Processor time in Pyodide under Node. A move is late once it passes the deadline of 850 ms.",
        ("tools.bench.efforts courtyard scopone scientifico briscola tressette chiamata ciapano --rounds 2",),
    ),
    "archive": Section(
        "A long history",
        "A device with 20,000 past matches beside an empty one, and its export brought to another.",
        ("tools.bench.archive use --visits 3", "tools.bench.archive move"),
    ),
}


def printed(command: str) -> str:
    arguments = [sys.executable, "-m", *shlex.split(command)]
    return subprocess.run(arguments, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def _shown(output: str) -> str:
    """A Markdown table is shown as one, and anything else as it was printed."""
    text = "\n".join(line.rstrip() for line in output.strip().splitlines())
    return text if "|---" in text else f"```\n{text}\n```"


def page(old: str, outputs: dict[str, str]) -> str:
    """`outputs` are by command. A command that has never been run is left out."""
    figures = dict(_RUN.findall(old))
    figures |= {command: _shown(output) for command, output in outputs.items()}
    parts = [_HEAD]
    for title, method, commands in SECTIONS.values():
        if runs := [f"`python -m {each}`\n\n{figures[each]}\n" for each in commands if each in figures]:
            parts += [f"## {title}\n", f"{method}\n", *runs]
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.report", description=__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"default: all of {', '.join(SECTIONS)}"
    )
    names = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(names) - SECTIONS.keys():
        parser.error(f"there is no section {min(unknown)!r}")
    for command in (command for name in names for command in SECTIONS[name].commands):
        output = printed(command)
        PAGE.write_text(page(PAGE.read_text(), {command: output}))


if __name__ == "__main__":
    main()
