"""Compiles the translation, once for each state of the source, and puts it in the plain code's place."""

import fcntl
import gc
import hashlib
import subprocess
import sys
import sysconfig
from functools import cache
from importlib import import_module
from importlib.metadata import version
from importlib.util import module_from_spec, spec_from_file_location
from inspect import unwrap
from pathlib import Path
from types import ModuleType

from scopa.search.net import load
from tools.native.translate import Translation

ROOT = Path(__file__).resolve().parents[2]
BUILDS = ROOT / "build" / "native"
HOT = [
    *("search/position.py", "search/planes.py", "search/evidence.py", "search/dealing.py"),
    *("games/tricks/fast.py", "games/tricks/by_suit.py"),
    *(f"search/with_net/{name}.py" for name in ("knowledge", "endgame", "judge", "inference", "playout")),
    *(f"games/{{only}}/player/{name}.py" for name in ("bidding", "matta", "fast", "inputs", "fifteens")),
]
"""The files of `scopa` where a search spends its time."""

_DIRECTIVES = "language_level=3, binding=False, infer_types=False, auto_pickle=False, annotation_typing=False"
# A fused multiply-add would round differently from Python.
_FLAGS = [
    "-O1",
    "-fno-semantic-interposition",
    "-fno-plt",
    "-march=native",
    "-fwrapv",
    "-ffp-contract=off",
    "-DNDEBUG",
    "-w",
    "-shared",
    "-fPIC",
]
_LINKING = ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []


def _library(source: str) -> Path:
    source = f"# cython: {_DIRECTIVES}\n{Path(__file__).with_name('runtime.pxi').read_text()}\n{source}"
    key = hashlib.sha256(repr((source, _FLAGS, sys.version, version("cython"))).encode()).hexdigest()
    folder = BUILDS / key[:16]
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "native.so").exists():
            print(f"Compiling the players in {folder}", file=sys.stderr)
            (folder / "native.pyx").write_text(source)
            headers = f"-I{sysconfig.get_path('include')}"
            subprocess.run([sys.executable, "-m", "cython", "native.pyx"], cwd=folder, check=True)
            subprocess.run(
                ["cc", *_FLAGS, *_LINKING, headers, "native.c", "-o", "new"], cwd=folder, check=True
            )
            (folder / "new").rename(folder / "native.so")
    return folder / "native.so"


@cache
def install(only: str = "*") -> None:
    """For the rest of this process, and those that it forks. `only` is a folder of `scopa/games`."""
    files = (
        file.relative_to(ROOT)
        for pattern in HOT
        for file in sorted(ROOT.glob(f"scopa/{pattern.format(only=only)}"))
    )
    translation = Translation([import_module(".".join(file.with_suffix("").parts)) for file in files])
    outside = sys.modules["native_outside"] = ModuleType("native_outside")
    vars(outside)["values"] = translation.outside
    spec = spec_from_file_location("native", _library(translation.source))
    assert spec and spec.loader
    native = module_from_spec(spec)
    spec.loader.exec_module(native)

    twins = {plain: vars(native)[name] for plain, name in translation.twins.items() if name in vars(native)}
    modules = [module for name, module in sys.modules.items() if name.startswith("scopa.")]
    classes = {each for module in modules for each in vars(module).values() if isinstance(each, type)}
    for space in (*modules, *classes):
        for name, value in list(vars(space).items()):
            if callable(value) and unwrap(value) in twins:
                setattr(space, name, twins[unwrap(value)])
    load.cache_clear()
    gc.set_threshold(100_000)  # a search makes many tuples and no cycles
