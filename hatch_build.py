"""Compile the engine's inner loops into the wheel. Without a C compiler, the same source runs plain.

An editable install is never compiled, so that an edit takes effect. HATCH_BUILD_NO_HOOKS=1 turns this off.
"""

import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Compile(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._scratch = TemporaryDirectory()  # This lives until the wheel is written.
        folder = Path(self._scratch.name)
        shutil.copytree(Path(self.root, "engine"), folder / "engine")
        flags = ["--ignore-missing-imports", "--follow-imports=silent"]
        command = [sys.executable, "-m", "mypyc", *flags, *self.config["modules"]]
        built = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if built.returncode:
            self.app.display_warning(
                f"The engine stays plain Python:\n{(built.stdout + built.stderr)[-1000:]}"
            )
            return
        pattern = f"*{EXTENSION_SUFFIXES[0]}"
        for library in [*folder.glob(pattern), *folder.glob(f"engine/**/{pattern}")]:
            build_data["force_include"][str(library)] = library.relative_to(folder).as_posix()
        build_data.update(pure_python=False, infer_tag=True)
