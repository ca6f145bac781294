"""Build this platform's self-contained bundle and its packages, in dist/."""

import argparse
import importlib.machinery
import subprocess
import sys

import linux.package
import macos.package
import windows.package
from project import COMMAND, ROOT

_PACKAGERS = {
    "linux": linux.package.build,
    "win32": windows.package.build,
    "darwin": macos.package.build,
}


def _check_solver_is_compiled() -> None:
    suffix = importlib.machinery.EXTENSION_SUFFIXES[0]
    for declaration in ROOT.glob("klondike_qt/solver/**/*.pxd"):
        if declaration.with_suffix(".py").exists() and not declaration.with_suffix(suffix).exists():
            sys.exit(
                "A bundle needs the compiled solver. Install a C compiler, delete .venv, "
                "and run: python packaging/run.py bundle"
            )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if sys.platform not in _PACKAGERS:
        sys.exit(f"There is no recipe for {sys.platform}.")
    _check_solver_is_compiled()
    work, dist = ROOT / "build/bundle", ROOT / "dist"
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    options += [f"--workpath={work}", f"--distpath={dist}"]
    try:
        spec = ROOT / "packaging/frozen/recipe.spec"
        subprocess.run([sys.executable, "-P", "-m", "PyInstaller", *options, spec], check=True)
        packages = _PACKAGERS[sys.platform](dist / COMMAND, work, dist)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed; see the messages above.")
    for package in packages:
        print(f"{package.relative_to(ROOT)}: {package.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
