"""Build a self-contained bundle of the game and its packages, in dist/."""

import argparse
import importlib.machinery
import os
import subprocess
import sys
from pathlib import Path

import linux.package
import macos.package
import windows.package
from project import COMMAND, ROOT, compiled_sources
from windows import installer, solver, wine

_PACKAGERS = {
    "linux": linux.package.build,
    "win32": windows.package.build,
    "darwin": macos.package.build,
}

# Without these PyInstaller only warns of a bad signature, which macOS reports as damage.
_STRICT_SIGNING = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}


def _pyinstaller_arguments(work: Path, output: Path) -> list[str]:
    # The paths are relative to the project, so that they mean the same under Wine.
    return [
        *("-P", "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"),
        f"--workpath={work.relative_to(ROOT)}",
        f"--distpath={output.relative_to(ROOT)}",
        "packaging/frozen/recipe.spec",
    ]


def _freeze(work: Path, output: Path) -> None:
    suffix = importlib.machinery.EXTENSION_SUFFIXES[0]
    if not all(source.with_suffix(suffix).exists() for source in compiled_sources()):
        sys.exit(
            "A bundle needs the compiled solver. Install a C compiler, delete .venv, "
            "and run: python packaging/run.py bundle"
        )
    command = [sys.executable, *_pyinstaller_arguments(work, output)]
    subprocess.run(command, cwd=ROOT, env=os.environ | _STRICT_SIGNING, check=True)


def _freeze_under_wine(work: Path, output: Path) -> None:
    with wine.private_windows() as system:
        solver.compile_in_place()
        if system.call(*system.python(), *_pyinstaller_arguments(work, output)):
            sys.exit("PyInstaller failed; see the messages above.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", action="store_true", help="on Linux: build for Windows")
    platform = "win32" if parser.parse_args().windows else sys.platform
    if platform not in _PACKAGERS:
        sys.exit(f"There is no recipe for {platform}.")
    if platform == "win32":
        installer.find_compiler()  # Say that it is missing before the long part.
    work, dist = ROOT / "build" / f"bundle-{platform}", ROOT / "dist"
    output = dist if platform == sys.platform else work / "frozen"
    dist.mkdir(exist_ok=True)
    try:
        (_freeze if platform == sys.platform else _freeze_under_wine)(work, output)
        packages = _PACKAGERS[platform](output / COMMAND, work, dist)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed; see the messages above.")
    for package in packages:
        print(f"{package.relative_to(ROOT)}: {package.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
