"""No Python that the project allows has to compile a dependency.

This is judged from uv's lock file, offline.
"""

import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).parents[2]
PYTHONS = SpecifierSet(
    tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
)
SYSTEMS = {
    # glibc 2.28 is Debian 10's and RHEL 8's.
    **{
        f"linux {chip}": [f"manylinux2014_{chip}", *(f"manylinux_2_{minor}_{chip}" for minor in range(5, 29))]
        for chip in ("x86_64", "aarch64")
    },
    "win32 AMD64": ["win_amd64"],
    "darwin arm64": list(mac_platforms((14, 0), "arm64")),
}


def needed(packages, name, machine):
    for dependency in packages[name].get("dependencies", ()):
        if "marker" not in dependency or Marker(dependency["marker"]).evaluate(machine):
            yield dependency["name"]
            yield from needed(packages, dependency["name"], machine)


@pytest.mark.skipif(not (ROOT / "uv.lock").exists(), reason="`uv sync` writes the lock file")
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dependency_has_a_wheel(system):
    packages = {
        each["name"]: each for each in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    }
    platform, chip = system.split()
    lacking = []
    for minor in (minor for minor in range(30) if f"3.{minor}" in PYTHONS):
        machine = {"sys_platform": platform, "platform_machine": chip, "python_full_version": f"3.{minor}.0"}
        usable = {
            *cpython_tags((3, minor), [f"cp3{minor}"], SYSTEMS[system]),
            *compatible_tags((3, minor), platforms=SYSTEMS[system]),
        }
        for name in set(needed(packages, "fadao", machine)):
            files = [wheel["url"].rpartition("/")[2] for wheel in packages[name].get("wheels", ())]
            if not any(usable & parse_wheel_filename(file)[3] for file in files):
                lacking.append(f"{name} on 3.{minor}")
    assert not lacking
