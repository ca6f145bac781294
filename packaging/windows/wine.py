"""Windows Python on Linux, under Wine: what the Windows tests and the Windows packages run on.

The parts that take time are built once, in a cache that any number of runs may share.
Each run then gets a Windows of its own (a Wine prefix), which is thrown away afterwards.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

import platformdirs

from project import COMMAND, ROOT, requirements

PYTHON_VERSION = "3.11"  # Later Pythons call functions that Wine 8 lacks.
COMPILER = "x86_64-w64-mingw32-gcc"
CACHE = Path(
    os.environ.get("KLONDIKE_WINE_CACHE") or platformdirs.user_cache_path(COMMAND) / "wine"
)

_WINE_FOLDERS = os.pathsep.join(["/usr/lib/wine", os.environ.get("PATH", "")])
# pip judges markers by the system that it runs on, so what only Windows needs is named too.
_TOOLS = (
    "pytest pytest-qt hypothesis psutil pillow pyinstaller macholib colorama pefile pywin32-ctypes"
)
_DISABLED_LIBRARIES = [
    *("mscoree", "mshtml"),  # Wine would offer to download .NET and a browser engine.
    *("winealsa.drv", "winepulse.drv", "winebus.sys", "wineusb.sys"),  # No devices are used.
    "winedbg.exe",  # Its crash dialog would wait for ever.
    "winemenubuilder.exe",  # It would add the game to the Linux user's menu.
]


def _find(*names: str) -> str:
    return next(filter(None, (shutil.which(name, path=_WINE_FOLDERS) for name in names)), "")


def missing() -> list[str]:
    """The programs that are needed and not installed."""
    found = {
        "wine": _find("wine64", "wine") and _find("wineserver64", "wineserver"),
        "micromamba": shutil.which("micromamba"),
        COMPILER: shutil.which(COMPILER),
    }
    return [name for name, path in found.items() if not path]


def windows_path(path: str | Path) -> str:
    """A Linux path as Windows programs see it, on drive Z."""
    return str(PureWindowsPath("Z:", Path(path).absolute()))


def cached(name: str, inputs: Iterable[str | bytes], build: Callable[[Path], object]) -> Path:
    """The folder that `build` fills. It is built again only for different `inputs`."""
    if sys.platform == "win32":
        raise OSError("Wine is for other systems than Windows.")
    import fcntl

    folder = CACHE / f"{name}-{hashlib.sha256(repr(list(inputs)).encode()).hexdigest()[:12]}"
    finished = folder.with_suffix(".ready")
    CACHE.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (finished.exists() and folder.exists()):
            print(f"Building {folder}", file=sys.stderr, flush=True)
            finished.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            finished.touch()
    return folder


def _from_conda_forge(package: str) -> Path:
    def build(folder: Path) -> None:
        options = ["--yes", "--quiet", "--platform=win-64", "--override-channels", "-cconda-forge"]
        subprocess.run(
            ["micromamba", "create", *options, "--prefix", str(folder / "files"), package],
            env={**os.environ, "CONDA_OVERRIDE_WIN": "10"},
            check=True,
        )

    return cached(package.partition("=")[0], [package], build) / "files"


def plain_python() -> Path:
    """The folder of a Windows Python, with its headers and none of the game's libraries."""
    return _from_conda_forge(f"python={PYTHON_VERSION}")


def libraries() -> Path:
    """A folder with the Windows `wheels` of all that the project needs, also `installed`."""
    wanted = [*_TOOLS.split(), *map(str, requirements(building=True, sys_platform="win32"))]

    def build(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", *wanted]
        target.append("--only-binary=:all:")
        wheels = folder / "wheels"
        subprocess.run([*pip, "download", f"--dest={wheels}", *target], check=True)
        options = ["--no-index", f"--find-links={wheels}", f"--target={folder / 'installed'}"]
        subprocess.run([*pip, "install", "--no-compile", *options, *target], check=True)

    return cached("libraries", [PYTHON_VERSION, *wanted], build)


def compile_library(target: Path, *arguments: str | Path) -> None:
    """Compile a Windows DLL."""
    subprocess.run([COMPILER, "-shared", "-s", "-o", target, *arguments], check=True)


def _icu() -> Path:
    """Qt links to the ICU of Windows, which Wine lacks. Its functions have no version suffix."""
    source = _from_conda_forge("icu") / "Library/bin"
    qt_core = libraries() / "installed/PySide6/Qt6Core.dll"

    def build(folder: Path) -> None:
        icu = next(source.glob("icuuc[0-9]*.dll"))
        version = icu.stem.removeprefix("icuuc")
        for library in icu, icu.with_name(f"icudt{version}.dll"):
            (folder / library.name).symlink_to(library)
        used = {name.decode() for name in re.findall(rb"(?i)\bucnv_\w+", qt_core.read_bytes())}
        forwards = "".join(f"{name} = {icu.stem}.{name}_{version}\n" for name in sorted(used))
        (folder / "icuuc.def").write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{forwards}")
        compile_library(folder / "icuuc.dll", folder / "icuuc.def")

    return cached("icu-forwarder", [str(source), str(qt_core)], build)


class Wine:
    """One Windows, in the folder `prefix`. Its programs and registry are apart from all others'."""

    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix
        self.loader, self.server = _find("wine64", "wine"), _find("wineserver64", "wineserver")
        self.env = {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
            "WINEDLLOVERRIDES": ",".join(_DISABLED_LIBRARIES) + "=",
            "LANG": "C.UTF-8",
        }

    def add_libraries(self, folder: Path) -> None:
        """Put the DLLs of a folder into Windows' system folder, in place of Wine's own."""
        for library in folder.glob("*.dll"):
            link = self.prefix / "drive_c/windows/system32" / library.name
            link.unlink(missing_ok=True)
            link.symlink_to(library)
            self.env["WINEDLLOVERRIDES"] += f";{library.stem}=n"

    def python(self) -> list[str]:
        """The command for Windows Python. From now on it finds the game and its libraries."""
        folder, installed = plain_python(), libraries() / "installed"
        self.env["WINEPATH"] = windows_path(folder / "Library/bin")
        self.env["PYTHONPATH"] = ";".join(map(windows_path, (ROOT, installed)))
        # Linux's Python has the same name for its byte code, and other paths inside it.
        self.env["PYTHONPYCACHEPREFIX"] = windows_path(CACHE / "byte-code")
        self.env["PYTHONDONTWRITEBYTECODE"] = ""  # Compiling at every start is slow under Wine.
        return [self.loader, str(folder / "python.exe")]

    def call(self, *command: str | Path, env: dict[str, str] | None = None) -> int:
        """Run a command in the project's folder, show its output, and return its status."""
        outer = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        # Under Wine 8, Python cannot start unless its standard streams are pipes.
        with subprocess.Popen(
            command,
            cwd=ROOT,
            env={**outer, **self.env, **(env or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as program:
            relay = subprocess.Popen(["cat"], stdin=program.stdout)
            try:
                return program.wait()
            finally:
                self.shut_down()  # Windows' own background programs hold the pipe open.
                relay.wait()

    def shut_down(self) -> None:
        """End every program of this Windows, and wait until its registry is written."""
        for option in ("--kill", "--wait"):
            subprocess.run([self.server, option], env={**os.environ, **self.env}, check=False)


def _install_windows(prefix: Path) -> None:
    wine = Wine(prefix)
    for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
        if wine.call(wine.loader, *command):
            sys.exit(f"Wine's {command[0]} failed; see the messages above.")
    # Wine links Documents and the like to the Linux user's folders, which no run may touch.
    for link in [path for path in prefix.glob("drive_c/users/*/*") if path.is_symlink()]:
        link.unlink()
        link.mkdir()


def _share_or_copy(source: str, target: str) -> None:
    if source.endswith((".reg", ".ini", "-timestamp")):
        shutil.copy2(source, target)
    else:
        Path(target).symlink_to(source)


@contextmanager
def private_windows() -> Iterator[Wine]:
    """A new Windows 10 in which Qt can load. All its programs end with the `with` block."""
    if absent := missing():
        sys.exit(f"Running Windows programs here needs {', '.join(absent)}.")
    version = subprocess.check_output([_find("wine64", "wine"), "--version"])
    template = cached("windows", [version], _install_windows)
    with tempfile.TemporaryDirectory(prefix="wine-", ignore_cleanup_errors=True) as scratch:
        wine = Wine(Path(scratch, "prefix"))
        shutil.copytree(template, wine.prefix, symlinks=True, copy_function=_share_or_copy)
        wine.add_libraries(_icu())
        try:
            yield wine
        finally:
            wine.shut_down()
