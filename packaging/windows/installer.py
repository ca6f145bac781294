"""Wrap a Windows bundle in an installer, with NSIS on Windows or on Linux."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

import icons
from project import CLI_COMMAND, COMMAND, FILE_EXTENSION, VERSION
from translations import desktop_texts as texts
from translations.linguist import LANGUAGES, SOURCE_LANGUAGE
from translations.localised import Localised

_TEXTS = {
    "Summary": texts.SUMMARY,
    "Description": texts.DESCRIPTION[0],
    "FileType": texts.FILE_TYPE,
    "StillRunning": texts.STILL_RUNNING,
    "WindowsTooOld": texts.WINDOWS_TOO_OLD,
}
# NSIS for Windows makes only 32-bit installers, and a 64-bit Wine runs only 64-bit ones.
PROCESSOR = "x86" if sys.platform == "win32" else "amd64"
_PICTURE_SIZE = (328, 628)  # Twice the place for it on the first and last page.
_FELT = "#14573a"


def find_compiler() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not found:
        sys.exit("The installer needs NSIS 3: winget install NSIS.NSIS, or apt install nsis")
    return found


def _picture(path: Path) -> Path:
    picture, icon = Image.new("RGB", _PICTURE_SIZE, _FELT), icons.render(240)
    picture.paste(icon, ((picture.width - icon.width) // 2, picture.height // 5), icon)
    picture.save(path)
    return path


def _quoted(text: str) -> str:
    return '"' + text.replace("$", "$$").replace('"', '$\\"') + '"'


def _script(bundle: Path, work: Path, target: Path, localised: Localised, processor: str) -> str:
    values = {
        "NAME": texts.NAME,
        "VERSION": VERSION,
        "COMMAND": COMMAND,
        "CLI_COMMAND": CLI_COMMAND,
        "EXTENSION": FILE_EXTENSION,
        "FILES": bundle / "*",
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "ICON": icons.write(work / f"{COMMAND}.ico"),
        "PICTURE": _picture(work / "installer.bmp"),
        "TARGET": target,
    }
    lines = [f"Target {processor}-unicode"]
    lines += [f'!define {name} "{value}"' for name, value in values.items()]
    lines.append(Path(__file__).with_suffix(".nsi").read_text(encoding="utf-8"))
    # The installer follows Windows' language, and falls back on the first.
    for code in sorted(LANGUAGES, key=lambda code: code != SOURCE_LANGUAGE):
        language = LANGUAGES[code].installer_name
        lines.append(f"!insertmacro MUI_LANGUAGE {language}")
        for name, text in _TEXTS.items():
            version = _quoted(localised(text).get(code, text.source))
            lines.append(f"LangString {name} ${{LANG_{language.upper()}}} {version}")
    return "\n".join(lines) + "\n"


def build(
    bundle: Path, work: Path, target: Path, localised: Localised, processor: str = PROCESSOR
) -> Path:
    """Write the installer `target`. Any warning from NSIS is an error."""
    script = work / "installer.nsi"
    script.write_text(_script(bundle, work, target, localised, processor), encoding="utf-8-sig")
    subprocess.run([find_compiler(), "-V2", "-WX", script], check=True)
    return target
