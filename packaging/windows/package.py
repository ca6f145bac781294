"""A Windows bundle as an Inno Setup installer."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import icons
from project import COMMAND, FILE_EXTENSION, ROOT, VERSION
from translations import desktop_texts as texts
from translations.localised import Localised

RECIPES = ROOT / "packaging/windows"

# The languages that both the game and Inno Setup have, with Inno Setup's file for each.
_INSTALLER_LANGUAGES = {
    "en": "Default.isl",
    "de": r"Languages\German.isl",
    "fr": r"Languages\French.isl",
    "es": r"Languages\Spanish.isl",
    "it": r"Languages\Italian.isl",
    "pt_BR": r"Languages\BrazilianPortuguese.isl",
    "pl": r"Languages\Polish.isl",
    "ru": r"Languages\Russian.isl",
    "ja": r"Languages\Japanese.isl",
}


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


def installer_script(bundle: Path, icon: Path, target: Path, localised: Localised) -> str:
    values = {
        "Name": texts.NAME,
        "Version": VERSION,
        "Command": COMMAND,
        "Extension": FILE_EXTENSION,
        "Bundle": bundle,
        "Icon": icon,
        "TargetFolder": target.parent,
        "TargetName": target.stem,
    }
    lines = [f'#define {name} "{value}"' for name, value in values.items()]
    lines += [(RECIPES / "installer.iss").read_text(encoding="utf-8"), "[Languages]"]
    for code, file in _INSTALLER_LANGUAGES.items():
        lines.append(f'Name: "{code}"; MessagesFile: "compiler:{file}"')
    lines.append("[CustomMessages]")
    for name, text in (("FileType", texts.FILE_TYPE), ("Summary", texts.SUMMARY)):
        versions = localised(text)
        for code in _INSTALLER_LANGUAGES:
            lines.append(f"{code}.{name}={versions.get(code, text.source)}")
    return "\n".join(lines) + "\n"


def _compiler() -> str:
    places = [os.environ.get(name, "") for name in ("ProgramFiles(x86)", "ProgramFiles")]
    places.append(os.environ.get("LOCALAPPDATA", "") + "/Programs")
    installed = (str(path) for place in places for path in Path(place).glob("Inno*/ISCC.exe"))
    found = shutil.which("iscc") or next(installed, None)
    if not found:
        sys.exit("The installer needs Inno Setup 6.3 or later: winget install JRSoftware.InnoSetup")
    return found


def build(bundle: Path, work: Path, dist: Path) -> list[Path]:
    target = dist / f"{COMMAND}-{VERSION}-windows-{platform.machine().lower()}-setup.exe"
    icon = icons.write(work / f"{COMMAND}.ico")
    script = work / "installer.iss"
    script.write_text(installer_script(bundle, icon, target, Localised(ROOT)), "utf-8-sig")
    subprocess.run([_compiler(), "/Q", script], check=True)
    return [target]
