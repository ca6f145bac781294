"""Set the project up in its own .venv, then do one thing with it.

python packaging/run.py [game arguments]          play
python packaging/run.py test [pytest arguments]   run the tests
python packaging/run.py bundle                    build this platform's packages in dist/
python packaging/run.py smoke [sources]           install those packages elsewhere and try them
python packaging/run.py setup                     only install, with the development tools

On Linux, --windows after the name of a task does that task for Windows, under Wine.
"""

# Python 3.7 must get as far as the message that it is too old.
from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed-from"

# Each task: the extras that it needs, and what it gives to Python.
TASKS = {
    # Two processes, since the tests under Orca spend most of their time waiting.
    "test": (["dev"], ["-m", "pytest", "-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"]),
    "bundle": (["bundle", "dev"], ["packaging/bundle.py"]),
    "smoke": (["dev"], ["packaging/smoke.py"]),
    "setup": (["dev"], ["-c", "print('Ready.')"]),
}
UNDER_WINE = {
    "test": ["-m", "tests.wine.suite"],
    "bundle": ["packaging/bundle.py", "--windows"],
    "smoke": ["-m", "pytest", "-v", "tests/wine/installed_game.py"],
}


def check_python(version: tuple[int, ...]) -> None:
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    lowest, beyond = map(int, re.findall(r'requires-python = ">=3\.(\d+),<3\.(\d+)"', project)[0])
    if not (3, lowest) <= version[:2] < (3, beyond):
        sys.exit(
            f"Klondike Qt needs Python 3.{lowest} to 3.{beyond - 1}, and this is Python "
            f"{version[0]}.{version[1]}. Install one of those and run this command with it."
        )


def _compiled_files(root: Path) -> list[Path]:
    return sorted(root.glob("klondike_qt/solver/**/*" + (".pyd" if os.name == "nt" else ".so")))


def fingerprint(root: Path) -> str:
    """A digest of all that an editable install is made from, except the catalogues."""
    declarations = list(root.glob("klondike_qt/solver/**/*.pxd"))
    inputs = [
        *(root / name for name in ("pyproject.toml", "setup.py", "packaging/build_hook.py")),
        *declarations,
        *(path.with_suffix(".py") for path in declarations),
    ]
    digest = hashlib.sha256()
    for path in sorted(filter(Path.exists, inputs)):
        digest.update(os.fsencode(path) + path.read_bytes())  # The path catches a moved checkout.
    # The names of the compiled files count too, so that a deleted one is compiled again.
    digest.update(b"".join(map(os.fsencode, _compiled_files(root))))
    return digest.hexdigest()


def _run(what: str, *command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"Could not {what}; see the messages above.")


def _make_environment() -> None:
    if PYTHON.exists() and not subprocess.call([PYTHON, "-c", "import pip"], cwd=VENV):
        return
    if (VENV / "pyvenv.cfg").exists():  # It is half made, or its Python has been removed.
        shutil.rmtree(VENV)
    _run("create the virtual environment", sys.executable, "-m", "venv", VENV)


def install(extras: list[str]) -> None:
    import tomllib

    digest, *installed = (STAMP.read_text().split() if STAMP.exists() else []) or [""]
    if PYTHON.exists() and digest == fingerprint(ROOT) and set(extras) <= set(installed):
        return
    extras = sorted({*extras, *installed})
    print("Installing Klondike Qt into .venv. The first time takes a minute or two.", flush=True)
    _make_environment()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Build in the environment itself, or pip unpacks a second Qt for every build.
    _run("install the build tools", *pip, *project["build-system"]["requires"])
    target = f".[{','.join(extras)}]" if extras else "."
    _run("install the game", *pip, "--no-build-isolation", "--editable", target)
    _run("compile the game", str(PYTHON), "-m", "compileall", "-q", "klondike_qt")
    if not _compiled_files(ROOT):
        print("The solver could not be compiled, so it runs as plain Python, more slowly.")
    STAMP.write_text(" ".join([fingerprint(ROOT), *extras]))


def main(arguments: list[str]) -> int:
    check_python(sys.version_info[:2])
    from linux import system_packages
    from translations import linguist

    extras, command = TASKS.get(arguments[0] if arguments else "", ([], []))
    needs = system_packages.GAME + (system_packages.for_tests() if command else [])
    if command and "--windows" in arguments:
        arguments = [argument for argument in arguments if argument != "--windows"]
        if sys.platform == "linux":
            command = UNDER_WINE.get(arguments[0], command)
            needs += system_packages.WINE if shutil.which("micromamba") else []
        elif sys.platform != "win32":
            sys.exit("--windows needs Linux.")
    system_packages.ensure(needs)
    install(extras)
    if linguist.uncompiled(ROOT / "i18n"):
        _run("compile the translations", PYTHON, "packaging/translations/linguist.py", "i18n")
    if command:
        return subprocess.call([PYTHON, *command, *arguments[1:]], cwd=ROOT)
    game = [str(PYTHON), "-P", "-m", "klondike_qt", *arguments]
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(PYTHON, game)
    return subprocess.call(game)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
