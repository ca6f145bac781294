"""The names and facts that every package states."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import Requirement

from klondike_qt import __version__

ROOT = Path(__file__).resolve().parent.parent
VERSION = __version__
COMMAND = "klondike-qt"  # The desktop entry, the icon and the packages have this name too.
CLI_COMMAND = "klondike-cli"
# AppStream and macOS insist on the reverse-DNS form; "local" claims nobody's domain.
REVERSE_DNS_ID = "local.klondike.klondike-qt"
FILE_EXTENSION = "klondike"
MIME_TYPE = "application/x-klondike"
ICON = ROOT / "resources/icons/klondike-qt.svg"


class Publisher(NamedTuple):
    """What only the project's owner can state. Packages leave out whatever is empty."""

    homepage: str = ""
    maintainer: str = ""
    licence: str = ""
    metadata_licence: str = ""


def _settings() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def requirements(building: bool = False, **system: str) -> list[Requirement]:
    """What the game needs here, or on a system with these markers, without the markers."""
    settings = _settings()
    tools = settings["build-system"]["requires"] if building else []
    return [
        Requirement(f"{stated.name}{stated.specifier}")
        for stated in map(Requirement, settings["project"]["dependencies"] + tools)
        if not stated.marker or stated.marker.evaluate(system)
    ]


def publisher() -> Publisher:
    settings = _settings()
    project = settings["project"]
    maintainers = ["{name} <{email}>".format(**one) for one in project.get("maintainers", [])]
    return Publisher(
        project.get("urls", {}).get("Homepage", ""),
        maintainers[0] if maintainers else "",
        project.get("license", ""),
        settings["tool"].get(COMMAND, {}).get("metadata-license", ""),
    )


def compiled_sources() -> list[Path]:
    """The solver modules that Cython compiles: those with a `.pxd` beside them."""
    sources = (path.with_suffix(".py") for path in ROOT.glob("klondike_qt/solver/**/*.pxd"))
    return sorted(filter(Path.exists, sources))
