"""Install the game as a player would, outside the checkout, and see that it works.

Each installation must solve a deal with the compiled solver, answer through its solver process,
read its shipped tables, read a virtual controller through SDL, convert pictures, and start. On
Linux it must also speak German and give a hint, under Orca and with its own voice, and play under
Wayland.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import answers
from klondike_qt.engine import Game, Options
from klondike_qt.solver import protocol
from klondike_qt.storage.preferences import PreferenceFile
from project import COMMAND, ROOT, VERSION
from translations.desktop_texts import NAME

_START_SECONDS = 60


def _output(*command: str | Path, cwd: Path, given: bytes = b"") -> str:
    done = subprocess.run(command, cwd=cwd, input=given, capture_output=True, check=False)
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
    """A crash dialog keeps a process alive too, but only a running game converts its picture."""
    data, deadline = scratch / "data", time.monotonic() + _START_SECONDS
    preferences = PreferenceFile(data, lambda fault: sys.exit(str(fault)))
    preferences.set("table_picture", str(answers.write_picture(scratch, "svg")))
    with subprocess.Popen([game, "--lang=de", "--deal=3", "--data-dir", data], cwd=scratch) as run:
        while not answers.converted(data / "cache") and time.monotonic() < deadline:
            time.sleep(0.2)
        time.sleep(2)  # It then draws the picture.
        if run.poll() is not None:
            sys.exit(f"{game} ended with status {run.returncode}")
        run.kill()
    if (log := data / "errors.log").exists():
        sys.exit(log.read_text(encoding="utf-8"))
    if not answers.converted(data / "cache"):
        sys.exit(f"{game} never converted the picture for its table")


def check(programs: Path, scratch: Path) -> None:
    def run(program: str, *arguments: str, given: bytes = b"") -> str:
        return _output(programs / program, *arguments, cwd=scratch, given=given)

    answers.check_shipped_files(programs)
    answers.check_command_line(run)
    answers.check_converter(run, scratch)
    _check_solver_process(programs / COMMAND, scratch)
    if (sys.platform, platform.machine()) != ("win32", "ARM64"):  # No SDL is made for that.
        run(COMMAND, "--check-controller")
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
