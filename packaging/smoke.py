"""Install the game as a player would, outside the checkout, and see that it works.

Each installation must solve a deal with the compiled solver, answer through its solver process,
read a virtual controller through SDL, and start. On Linux it must also speak German and give a
hint, under Orca and with its own voice, and play under Wayland.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from klondike_qt.engine import Game, Options
from klondike_qt.solver import protocol
from project import CLI_COMMAND, COMMAND, ROOT, VERSION
from translations.desktop_texts import NAME

_STAYS_UP_SECONDS = 8


def _output(*command: str | Path, cwd: Path) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, check=False)
    if done.returncode:
        sys.exit(f"{command} failed:\n{(done.stdout + done.stderr).decode(errors='replace')}")
    return done.stdout.decode(errors="replace")


def _pip_install(requirement: str | Path, scratch: Path) -> Path:
    _output(sys.executable, "-m", "venv", "environment", cwd=scratch)
    programs = scratch / "environment" / ("Scripts" if os.name == "nt" else "bin")
    _output(programs / "python", "-m", "pip", "install", requirement, cwd=scratch)
    return programs


def from_wheel(scratch: Path) -> Path:
    # This builds the sdist, and the wheel from that.
    _output(sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch, ROOT, cwd=scratch)
    return _pip_install(next(scratch.glob("*.whl")), scratch)


def from_git(scratch: Path) -> Path:
    return _pip_install(f"git+{ROOT.as_uri()}", scratch)


def from_bundle(scratch: Path) -> Path:
    """Unpack or install what `packaging/run.py bundle` has left in dist/."""
    ending = {"linux": ".tar.xz", "win32": "-setup.exe", "darwin": ".dmg"}[sys.platform]
    package = next((ROOT / "dist").glob(f"{COMMAND}-{VERSION}-*{ending}"), None)
    if package is None:
        sys.exit("There is no bundle yet. Run: python packaging/run.py bundle")
    if package.suffix == ".exe":
        _output(package, "/S", f"/D={scratch}\\game", cwd=scratch)
        return scratch / "game"
    if package.suffix == ".dmg":
        _output("hdiutil", "attach", package, "-nobrowse", "-mountpoint", "volume", cwd=scratch)
        _output("ditto", f"volume/{NAME}.app", f"{NAME}.app", cwd=scratch)
        _output("hdiutil", "detach", "volume", "-force", cwd=scratch)
        return scratch / f"{NAME}.app/Contents/MacOS"
    _output("tar", "-xf", package, "--strip-components=1", cwd=scratch)
    return scratch / "bin"


_INSTALLERS: dict[str, Callable[[Path], Path]] = {
    "wheel": from_wheel,
    "git": from_git,
    "bundle": from_bundle,
}


def _check_command_line(cli: Path, scratch: Path) -> None:
    solved = json.loads(_output(cli, "solve", "3", "--json", cwd=scratch))
    if (solved["verdict"], solved["compiled"]) != ("winnable", True):
        sys.exit(f"{cli} gave {solved}")
    int(_output(cli, "daily", "2030-01-01", cwd=scratch))  # This needs the shipped table.


def _check_solver_process(game: Path, scratch: Path) -> None:
    request = protocol.Solve(1, Game.new(3, Options()).position, 10)
    pipe = subprocess.PIPE
    with subprocess.Popen([game, "--solver-worker"], cwd=scratch, stdin=pipe, stdout=pipe) as child:
        assert child.stdin and child.stdout
        child.stdin.write(protocol.encode(request))
        child.stdin.flush()
        reply = protocol.decode(child.stdout.readline())
    if not (isinstance(reply, protocol.Solved) and reply.verdict is protocol.Verdict.WINNABLE):
        sys.exit(f"The solver process gave {reply}")


def _check_start(game: Path, scratch: Path) -> None:
    data = scratch / "data"
    with subprocess.Popen([game, "--lang=de", "--deal=3", "--data-dir", data], cwd=scratch) as run:
        try:
            sys.exit(f"{game} ended with status {run.wait(_STAYS_UP_SECONDS)}")
        except subprocess.TimeoutExpired:
            run.kill()
    # A crash dialog keeps a process alive too, but stores nothing.
    if not any(data.glob("*")):
        sys.exit(f"{game} never got as far as saving its game")


def check(programs: Path, scratch: Path) -> None:
    _check_command_line(programs / CLI_COMMAND, scratch)
    _check_solver_process(programs / COMMAND, scratch)
    if (sys.platform, platform.machine()) != ("win32", "ARM64"):  # No SDL is made for that.
        _output(programs / COMMAND, "--check-controller", cwd=scratch)
    if sys.platform == "linux":
        tests = [sys.executable, "-m", "pytest", "-qs", "tests/packaging/installed_game.py"]
        if subprocess.call(tests, cwd=ROOT, env={**os.environ, "KLONDIKE_PROGRAMS": str(programs)}):
            sys.exit(1)
    else:
        _check_start(programs / COMMAND, scratch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sources",
        nargs="*",
        default=list(_INSTALLERS),
        metavar="SOURCE",
        help="wheel, git (the last commit), bundle, or the folder of installed commands; "
        "by default the first three",
    )
    for source in parser.parse_args().sources:
        if source not in _INSTALLERS and not Path(source).is_dir():
            parser.error(f"{source} is neither wheel, git, bundle nor a folder")
        print(f"{source}: checking", flush=True)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            install = _INSTALLERS.get(source)
            check(install(Path(folder)) if install else Path(source).resolve(), Path(folder))
        print(f"{source}: works", flush=True)


if __name__ == "__main__":
    main()
