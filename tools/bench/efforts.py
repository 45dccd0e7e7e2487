"""`master`'s and the coach's processor time in Pyodide under Node, which a busy machine changes little."""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from scopa.app.table.match_table import THINKING_LIMIT
from scopa.cli.site.node import MODULES, ROOT, install_packages
from scopa.games.catalog import presets
from tools.bench.bare_pyodide import source

_SCRIPT = """
import js, shutil, sys
shutil.unpack_archive("source.zip", "/tmp/source")
sys.path.append("/tmp/source")
import decisions
for name, (game, options) in {tables!r}.items():
    found = decisions.processor_times(game, options, {rounds}, lambda: js.process.cpuUsage().user / 1000)
    for who, times in found.items():
        late = sum(each > {limit} for each in times)
        mean = sum(times) / len(times)
        print(f"{{name}}, {{who}}: {{mean:.0f}} ms a move, {{max(times):.0f}} at most,", end=" ")
        print(f"{{late}} of {{len(times)}} late")
"""


def main() -> None:
    listed = dict(presets())
    parser = argparse.ArgumentParser(prog="python -m tools.bench.efforts", description=__doc__)
    parser.add_argument("presets", nargs="+", choices=listed)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    tables = {name: (listed[name].GAME, listed[name].written()) for name in args.presets}
    install_packages()
    with TemporaryDirectory() as folder:
        script = Path(folder, "script.py")
        script.write_text(_SCRIPT.format(tables=tables, rounds=args.rounds, limit=1000 * THINKING_LIMIT))
        Path(folder, "source.zip").write_bytes(source())
        runner, library = ROOT / "scopa/cli/site/run_pyodide.mjs", MODULES / "pyodide/python_stdlib.zip"
        subprocess.run(["node", runner, library, folder, script], check=True)


if __name__ == "__main__":
    main()
