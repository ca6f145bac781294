"""A Windows bundle as an installer and as a portable zip."""

import shutil
from pathlib import Path

import icons
from project import COMMAND, ROOT, VERSION
from translations import desktop_texts as texts
from translations.localised import Localised
from windows import installer

RECIPES = ROOT / "packaging/windows"
_NAME = f"{COMMAND}-{VERSION}-windows-x64"
INSTALLER, PORTABLE = f"{_NAME}-setup.exe", f"{_NAME}-portable.zip"


def executable_options(work: Path) -> dict[str, str]:
    """The icon, manifest and version resource, as PyInstaller's `EXE` takes them."""
    numbers = (*map(int, VERSION.split(".")), 0)
    version = work / "version.txt"
    template = (RECIPES / "version.txt").read_text(encoding="utf-8")
    version.write_text(template.format(name=texts.NAME, version=VERSION, numbers=numbers))
    return {
        "icon": str(icons.write(work / f"{COMMAND}.ico")),
        "manifest": str(RECIPES / "application.manifest"),
        "version": str(version),
    }


def build(bundle: Path, work: Path, dist: Path) -> list[Path]:
    portable = dist / PORTABLE
    shutil.make_archive(str(portable.with_suffix("")), "zip", bundle.parent, bundle.name)
    return [installer.build(bundle, work, dist / INSTALLER, Localised(ROOT)), portable]
