"""Builds the site into the wheel, so that an installed `scopa` needs neither Node nor a network."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from scopa.cli.site import PREBUILT, folder, load_site

        self.scratch = tempfile.TemporaryDirectory()  # removed when the build ends
        folder.write(load_site(), Path(self.scratch.name))
        inside_package = PREBUILT.resolve().relative_to(Path(self.root).resolve())
        build_data["force_include"][self.scratch.name] = inside_package.as_posix()
