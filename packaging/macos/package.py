"""A macOS bundle as an application in a disk image."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from macos import binaries
from project import COMMAND, FILE_EXTENSION, MIME_TYPE, REVERSE_DNS_ID, VERSION
from translations import desktop_texts as texts
from translations.linguist import LANGUAGES


def _apple_code(code: str) -> str:
    """Apple tells the two kinds of Chinese apart by script, and other languages by region."""
    return f"zh-{LANGUAGES[code].script}" if code.startswith("zh") else code.replace("_", "-")


def info_plist() -> dict[str, object]:
    file_type = f"{REVERSE_DNS_ID}.game"
    return {
        # Without these two, PyInstaller would describe the command-line program beside it.
        "CFBundleExecutable": COMMAND,
        "LSBackgroundOnly": False,
        "LSMinimumSystemVersion": ".".join(map(str, binaries.OLDEST_MACOS)),
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # Without this list macOS keeps its own panels in English.
        "CFBundleLocalizations": [_apple_code(code) for code in LANGUAGES],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": texts.FILE_TYPE.source,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [file_type],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": file_type,
                "UTTypeDescription": texts.FILE_TYPE.source,
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [FILE_EXTENSION],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }


def build(bundle: Path, work: Path, dist: Path) -> list[Path]:
    application = bundle.with_name(f"{texts.NAME}.app")
    if faults := binaries.faults(binaries.read_all(application)):
        sys.exit("\n".join(["This application would not start on every Mac:", *faults]))
    volume = work / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    shutil.copytree(application, volume / application.name, symlinks=True)
    (volume / "Applications").symlink_to("/Applications")
    target = dist / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ["-volname", texts.NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", str(volume), target], check=True)
    return [target]
